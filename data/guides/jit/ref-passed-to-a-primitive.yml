id: "3961a9ff565b"
repo: jax-ml/jax
slug: ref-passed-to-a-primitive
writtenBy: model
errorMessage: "Attempting to pass a Ref {a} to a primitive: {prim} -- did you forget to unpack ([...]) the ref?"
errorClass: ValueError
documentation: >-
  A ref is a handle to mutable memory, and ordinary operations work on values. The operation named
  in the message was given the handle itself, without a read.
triggerScenarios: >-
  An argument of a Pallas kernel, or the result of `jax.new_ref`, is given to a `jax.lax` function as if
  it were an array. `jax.numpy` functions such as `jnp.sin` refuse a ref earlier, in other words.
solutions:
  - fix: >-
      Read the ref with `ref[...]`, or a part of it with an index, and compute with the array that
      comes back. Or read once at the top of the function and pass the array to helpers that know
      nothing of refs. The array does not follow later writes to the ref.
exampleFix: |
  import jax
  import jax.numpy as jnp

  state = jax.new_ref(jnp.array([4.0, 9.0]))

  # before
  jax.jit(lambda ref: jax.lax.sqrt(ref))(state)

  # after
  assert jax.jit(lambda ref: jax.lax.sqrt(ref[...]))(state).tolist() == [2.0, 3.0]
tags: [refs, pallas]
backgroundTag: mutable-ref-misuse
