id: reused-chex-dataclass-decorator-registers-one-class
repo: google-deepmind/chex
slug: reused-chex-dataclass-decorator-registers-one-class
writtenBy: model
title: A chex.dataclass(...) decorator that is used for several classes makes only one of them a pytree
package: chex
since: 0.1.1
fixedIn: 0.1.81
documentation: >-
  A decorator kept in a variable, as in `frozen = chex.dataclass(frozen=True)`, registered only the first of its
  classes to be instantiated. JAX took instances of the others for single leaves.
workaround: >-
  Write `@chex.dataclass(frozen=True)` out above each class.
reproduction: |
  import chex
  import jax

  frozen = chex.dataclass(frozen=True)

  @frozen
  class Position:
      x: float

  @frozen
  class Speed:
      v: float

  leaves = jax.tree_util.tree_leaves([Position(x=1.0), Speed(v=2.0)])
  assert leaves == [1.0, 2.0], f"the leaves are {leaves}"
references:
  - https://github.com/google-deepmind/chex/commit/a65cc6eda665a7f9d531cb4d59d1629eccb55372
tags: [pytrees]
backgroundTag: known-bug
