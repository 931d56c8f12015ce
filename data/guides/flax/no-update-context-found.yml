id: "9cb4a68804e3"
repo: google/flax
slug: no-update-context-found
writtenBy: model
errorMessage: "No update context found for tag {tag}."
errorClass: ValueError
needs: a Flax release with this fault
documentation: >-
  An inner function of an NNX transform ran while the transform's update context was not open. That
  context records, under a tag, the objects that the transform has split, for as long as the call
  lasts. The tag names the transform.
solutions:
  - >-
    If the tag begins with `custom_vjp`, look for `nnx.jit` applied directly to an `nnx.custom_vjp`
    function. That failed in October 2025, while `jax.jit` around the same function worked.
  - fix: >-
      Upgrade Flax. If the error stays, report it with the order in which your transforms are
      nested.
    install: flax
references:
  - https://github.com/google/flax/issues/5044
tags: [nnx, transforms]
backgroundTag: nnx-graph-and-state
