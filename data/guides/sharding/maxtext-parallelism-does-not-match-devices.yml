id: maxtext-parallelism-does-not-match-devices
repo: jax-ml/jax
slug: maxtext-parallelism-does-not-match-devices
writtenBy: model
errorMessage: "Number of devices per slice {count} does not match the product of the ICI parallelism {product}"
wordings:
  - "Number of slices {count} does not match the product of the DCN parallelism {product}"
  - "Number of devices {count} does not match the product of the parallelism {product}"
  - "Unspecified value unable to be determined with the given {kind} parallelism values"
  - "Found unspecified values (-1) for more than one {kind} parallelism axis. At most one axis can be unspecified."
errorClass: AssertionError
needs: MaxText
documentation: >-
  MaxText builds its mesh from two groups of settings. The `ici_*_parallelism` values must multiply to the devices
  in one slice, and the `dcn_*_parallelism` values to the number of slices.
solutions:
  - cause: The settings were chosen for another number of devices or slices than JAX found.
    fix: >-
      Leave one value of the group at -1, and make the product of the others divide the count. With a single slice,
      no `dcn_*` value can exceed 1. If the count in the message is lower than you expect, check `jax.devices()` and
      that every host was started before you shrink the mesh.
  - cause: A second axis was set to -1 beside the default one.
    fix: >-
      Give `ici_fsdp_parallelism` or `dcn_data_parallelism` an explicit size, such as 1. Both are -1 in `base.yml`.
    sign: The message speaks of more than one unspecified axis.
    when: {text: more than one}
    only: {text: more than one}
references:
  - https://github.com/AI-Hypercomputer/maxtext/issues/30
  - https://github.com/AI-Hypercomputer/maxtext/pull/1072
tags: [sharding, config]
backgroundTag: invalid-mesh
