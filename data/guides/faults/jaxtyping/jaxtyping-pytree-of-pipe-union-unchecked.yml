id: jaxtyping-pytree-of-pipe-union-unchecked
repo: patrick-kidger/jaxtyping
slug: jaxtyping-pytree-of-pipe-union-unchecked
writtenBy: model
title: "jaxtyping's PyTree[int | str] accepts leaves of any type"
package: jaxtyping
since: 0.2.35
fixedIn: 0.3.9
documentation: >-
  A leaf type written as `int | str` was not recognised as a union, so `PyTree[int | str]` accepted leaves of any
  type.
workaround: >-
  Write `PyTree[Union[int, str]]`.
references:
  - https://github.com/patrick-kidger/jaxtyping/issues/73
tags: [annotations]
backgroundTag: known-bug
