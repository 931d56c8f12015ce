id: "fa9070680f35"
repo: jax-ml/jax
slug: named-shape-in-an-old-pickle
writtenBy: model
errorMessage: "ShapedArray.{method}() got an unexpected keyword argument 'named_shape'"
wordings:
  - "{method}() got an unexpected keyword argument 'named_shape'"
errorClass: TypeError
documentation: >-
  JAX's array types no longer have a `named_shape` field. Older releases wrote that field into every
  pickled `jax.Array`, so loading such a file on a current JAX fails, although the numbers in it are
  intact. Code that passes the keyword itself fails in the same way.
triggerScenarios: >-
  `pickle.load` on published weights or a data set saved with an older JAX. Less often, a custom
  primitive copies `named_shape` in its abstract evaluation.
solutions:
  - >-
    Load the file once under JAX 0.4.30, convert it with `jax.device_get`, and save the resulting
    NumPy arrays. They load on any release. Unpickle only files that you trust.
  - >-
    If your own code passes `named_shape=`, delete the argument. It was empty unless you used
    `xmap`.
needs: a pickle written by an older JAX
references:
  - https://github.com/yuvraj108c/ComfyUI-Thera/pull/9
tags: [deprecations]
backgroundTag: version-mismatch
