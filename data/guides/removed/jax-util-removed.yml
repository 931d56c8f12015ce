id: "ab49d014d059"
repo: jax-ml/jax
slug: jax-util-removed
writtenBy: model
errorMessage: "module 'jax' has no attribute 'util'"
wordings:
  - "module 'jax.util' has no attribute 'safe_zip'"
  - "module 'jax.util' has no attribute 'safe_map'"
  - "module 'jax.util' has no attribute 'unzip2'"
  - "module 'jax.util' has no attribute 'split_list'"
  - "module 'jax.util' has no attribute 'wraps'"
  - "module 'jax.util' has no attribute 'cache'"
  - "module 'jax.util' has no attribute 'toposort'"
  - "cannot import name 'util' from 'jax'"
  - "No module named 'jax.util'"
errorClass: AttributeError
documentation: >-
  The code uses `jax.util`, a removed module of small Python helpers that JAX wrote for itself, such
  as `safe_zip`, `safe_map` and `unzip2`. They were removed in 0.7.0 and the module in 0.8.0. None
  has a public replacement in JAX, but each is a line or two of standard Python.
triggerScenarios: >-
  A library that borrowed these helpers, typically with `zip = safe_zip` near the top of a file.
solutions:
  - cause: The code borrows JAX's internal helpers.
    fix: >-
      Use `zip(a, b, strict=True)` for `safe_zip`, and a list comprehension over that for
      `safe_map`. The old helpers returned lists, so wrap the result in `list` if it is indexed or
      reused. Take `wraps`, `cache` and `partial` from `functools`. JAX's `cache()` also told
      settings such as `jax_enable_x64` apart, so pass those as arguments or you get a result cached
      under other settings. For `unzip2`, `zip(*pairs)` does the same except on empty input. The
      last JAX in which they work is 0.6.2.
    install: jax<0.7
exampleFix: |
  import jax

  names, sizes = ["w", "b"], [6, 2]

  # before
  pairs = jax.util.safe_zip(names, sizes)

  # after
  pairs = list(zip(names, sizes, strict=True))
  assert pairs == [("w", 6), ("b", 2)]
tags: [deprecations]
backgroundTag: removed-api
