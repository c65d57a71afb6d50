addon: [csi-snapshots=3.0]
