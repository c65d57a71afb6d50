ignore: [addon]
