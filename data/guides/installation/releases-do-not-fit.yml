id: releases-do-not-fit
repo: jax-ml/jax
slug: releases-do-not-fit
writtenBy: model
errorMessage: "Installed releases of JAX and its libraries do not work together"
needs: a mismatched installation
symptoms: [version mismatch, incompatible versions, which flax version works with my jax, dependency conflict]
documentation: >-
  The installed releases of JAX and of a library around it come from different times, and do not
  work together. Most libraries declare only the oldest JAX that they need, so pip lets a newer JAX
  stand beside them even after it has dropped something that they call. The failure then shows
  inside the library, at import or in the first step, and no line of your own is at fault.
triggerScenarios: >-
  A requirements file pins Flax or Optax and leaves JAX free, or the other way round. Or one package was
  upgraded alone, or installed with `--no-deps`.
solutions:
  - >-
    Run `errdex doctor` in that environment, or paste the output of `pip list` into this site's search.
    Either names what clashes, and gives one command that moves all that must move for your Python.
    Restart Python or the notebook's kernel afterwards. A move of JAX across 0.5.0 changes the numbers
    that a PRNG key gives, so seeded results will differ.
preventionTips:
  - Pin jax, jaxlib and every library around them together, or pin none of them.
references:
  - https://github.com/google/flax/issues/3180
tags: [installation]
backgroundTag: version-mismatch
