id: std-bad-cast
repo: jax-ml/jax
slug: std-bad-cast
writtenBy: model
errorMessage: "std::bad_cast"
needsEvidence: true
needs: a damaged installation
symptoms: ['ValueError std::bad_cast', bad cast when creating an array]
documentation: >-
  jaxlib's C++ code could not convert a Python object to the type that it expected. When even
  `jnp.ones(3)` raises this, suspect the environment and not your data. In a maintainer's backtrace,
  the conversion that failed was to a NumPy array.
solutions:
  - cause: The environment is inconsistent, for instance after NumPy was reinstalled.
    fix: >-
      Restart Python, and try `jnp.ones(3)` before any other import. If that fails as well, build a
      new environment, which cured it for two people who reported back.
    sign: The failing call is JAX's.
    when: [{frames: [jax, jaxlib]}, {caller: [jnp, jax]}, {paste: jax}]
references:
  - https://github.com/jax-ml/jax/issues/21964
  - https://github.com/jax-ml/jax/issues/25468
  - https://github.com/martinpacesa/BindCraft/issues/15
  - https://github.com/deepmodeling/jax-fem/issues/42
tags: [installation, numpy]
backgroundTag: version-mismatch
