id: "5793206815a134bb"
repo: jax-ml/jax
slug: c-api-argument-to-clear-xla-transform-c-api-is-not
writtenBy: model
errorMessage: "c_api argument to clear_xla_transform_c_api is not a pjrt_c_api capsule."
errorClass: "nb::value_error"
documentation: >-
  `clear_xla_transform_c_api` is the internal jaxlib function that removes a custom compiler pass from a
  PJRT plugin. It identifies the plugin by a capsule named `pjrt_c_api`, and the capsule it received has
  a different name, so nothing was removed. In Python the error is a `ValueError`.
triggerScenarios: >-
  A direct call of this function with a capsule made for another purpose. JAX's own wrapper fetches a
  correctly named capsule, so it does not cause this. Passing a client, a module or anything else that
  is not a capsule fails earlier, with a `TypeError`.
solutions:
  - >-
    Call `jax.extend.xla.clear_hlo_module_transformation(name, stage, platforms)` with the name and
    stage that the pass was registered under. It looks the plugin up by platform name and returns
    whether a pass was removed.
  - >-
    If you need the low-level call, obtain its first argument from
    `jaxlib._jax.get_pjrt_plugin(platform)` after the backends have started. Both functions are private,
    and jaxlib 0.10.2 lacks that helper and takes a client in place of the
    capsule.
  - >-
    A pass on the built-in CPU backend has no capsule to give. Remove it through the public function
    with `platforms="cpu"`.
tags: [jax, xla, pjrt, pycapsule]
backgroundTag: wrong-argument-type
errorType: validation
filePath: jaxlib/xla.cc
lineNumber: 272
analyzedSha: 1e1c6a8fc06dfcd1247076ec5cae4640cea5d7bb
githubUrl: https://github.com/jax-ml/jax/blob/1e1c6a8fc06dfcd1247076ec5cae4640cea5d7bb/jaxlib/xla.cc#L254-L290
