id: glibcxx-version-not-found
repo: jax-ml/jax
slug: glibcxx-version-not-found
writtenBy: model
errorMessage: "libstdc++.so.6: version `GLIBCXX_{version}' not found (required by {path})"
errorClass: ImportError
shared: true
needs: a mix of conda and pip packages
documentation: >-
  A process holds one copy of the C++ library, whichever was loaded first. jaxlib from pip is
  content with the system's. A package from conda, often SciPy, then needs conda's newer copy and
  cannot have it.
solutions:
  - cause: The system's older `libstdc++` was loaded before conda's.
    fix: >-
      Start Python with `LD_LIBRARY_PATH=$CONDA_PREFIX/lib`, or import the package named after
      `required by` ahead of JAX. Taking that package from pip as well avoids the clash.
references:
  - https://github.com/jax-ml/jax/issues/9218
  - https://github.com/jax-ml/jax/issues/7896
  - https://github.com/jax-ml/jax/issues/10071
tags: [installation, scipy]
backgroundTag: version-mismatch
