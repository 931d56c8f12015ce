id: zsh-no-matches-found
repo: jax-ml/jax
slug: zsh-no-matches-found
writtenBy: model
errorMessage: "zsh: no matches found: jax[{extra}]"
wordings:
  - "no matches found: jax[cpu]"
  - "no matches found: jax[cuda{version}]"
needs: zsh
documentation: >-
  zsh took the square brackets for a file name pattern, found no such file and never ran pip.
solutions:
  - cause: The requirement is not in quotes.
    fix: >-
      Quote it, as in `pip install -U "jax[cpu]"`. On a Mac plain `jax` is all that you need, since
      the CUDA extras exist only for Linux.
references:
  - https://github.com/jax-ml/jax/issues/7125
  - https://github.com/jax-ml/jax/issues/18034
tags: [installation]
backgroundTag: missing-dependency
