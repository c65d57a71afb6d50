port: web
redirect: true
