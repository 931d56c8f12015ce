id: jaxtyping-jaxtyped-needs-jax-installed
repo: patrick-kidger/jaxtyping
slug: jaxtyping-jaxtyped-needs-jax-installed
writtenBy: model
errorMessage: "No module named 'jax'"
errorClass: ModuleNotFoundError
shared: true
package: jaxtyping
since: 0.2.26
fixedIn: 0.2.28
when: {frames: jaxtyping/_decorator.py, function: jaxtyped, caller: "_tb_flag"}
documentation: >-
  `@jaxtyped` looked for one of JAX's submodules without first checking for JAX, so it failed in projects that use
  only PyTorch or NumPy.
workaround: >-
  Install `jax` and `jaxlib`, or go back to jaxtyping 0.2.25.
references:
  - https://github.com/patrick-kidger/jaxtyping/issues/188
tags: [type-checking]
backgroundTag: known-bug
