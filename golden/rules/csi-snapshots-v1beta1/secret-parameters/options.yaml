addon: [csi-snapshots]
