id: "fa9070680f35"
repo: jax-ml/jax
slug: named-shape-in-an-old-pickle
writtenBy: model
errorMessage: "ShapedArray.{method}() got an unexpected keyword argument 'named_shape'"
wordings:
  - "{method}() got an unexpected keyword argument 'named_shape'"
errorClass: TypeError
documentation: >-
  A pickle or a call passes `named_shape` to `ShapedArray`, which no longer has that field. Releases
  up to 0.4.30 wrote that field into every pickled `jax.Array`, and JAX 0.8.0 to 0.11.0 fail on it,
  although the numbers in the file are intact. Code that passes the keyword itself fails in the same
  way.
triggerScenarios: >-
  `pickle.load` on published weights or a data set saved with an older JAX. Less often, a custom
  primitive copies `named_shape` in its abstract evaluation.
solutions:
  - cause: The pickle was written by JAX 0.4.30 or older.
    fix: >-
      Load it with JAX 0.11.2 or newer, which ignores the field and needs Python 3.12. Otherwise
      load it once under JAX 0.7.2, convert it with `jax.device_get`, and save the resulting NumPy
      arrays. Unpickle only files that you trust.
    sign: The traceback goes through a call to `pickle.load`.
    when: {source: [pickle.load, pickle.loads]}
    install: jax>=0.11.2
  - cause: Your own code passes `named_shape=`.
    fix: Delete the argument. It was empty unless you used `xmap`.
    when: {source: named_shape=*}
needs: a pickle written by an older JAX
references:
  - https://github.com/yuvraj108c/ComfyUI-Thera/pull/9
tags: [deprecations]
backgroundTag: version-mismatch
