id: tensorstore-expected-compressor
repo: google/orbax
slug: tensorstore-expected-compressor
writtenBy: model
errorMessage: "FAILED_PRECONDITION: Error opening \"zarr\" driver: Expected \"compressor\" of {expected} but\
  \ received: {found}"
errorClass: ValueError
needs: an old release
documentation: >-
  TensorStore was told to expect one compressor, and the checkpoint's array was written with
  another. Reports from May 2023 show `gzip` expected and `zstd` found. The data is not damaged.
solutions:
  - cause: An Orbax from that time expects gzip when it opens an array.
    fix: >-
      Upgrade `orbax-checkpoint` together with JAX and TensorStore, and restore the same files again.
    install: orbax-checkpoint
references:
  - https://github.com/google/orbax/issues/324
tags: [installation]
backgroundTag: version-mismatch
