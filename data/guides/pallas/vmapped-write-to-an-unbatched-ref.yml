id: "a056678db311"
repo: jax-ml/jax
slug: vmapped-write-to-an-unbatched-ref
writtenBy: model
errorMessage: "performing a set/swap operation with vmapped value on an unbatched array reference of type {type}. Move the array reference to be an argument to the vmapped function?"
wordings:
  - "performing a set/swap operation with vmapped value on an unbatched mutable array reference of type {type}. Move the mutable array to be an argument to the vmapped function?"
errorClass: Exception
documentation: >-
  Under `jax.vmap` each element of the batch has its own value to write, but this ref is shared by
  all of them. Nothing says whose write should win, so JAX raises. The type in the message is the
  shared ref's.
triggerScenarios: >-
  The mapped function closes over a ref, or receives it with `in_axes=None`, and stores something
  computed from its mapped argument.
solutions:
  - >-
    Give the ref a batch axis and pass it as a mapped argument, so that each element writes its own
    slot. The ref grows by the batch size.
  - >-
    If you want one combined value, return the per-element results, reduce them after `jax.vmap`,
    and write to the ref once.
exampleFix: |
  import jax
  import jax.numpy as jnp

  batch = jnp.array([[1.0, 5.0], [7.0, 2.0]])

  # before
  peak = jax.new_ref(jnp.zeros(()))

  def record(row):
      peak[...] = row.max()

  jax.vmap(record)(batch)

  # after
  peaks = jax.new_ref(jnp.zeros(2))

  def record(peak, row):
      peak[...] = row.max()

  jax.vmap(record)(peaks, batch)
  assert peaks[...].tolist() == [5.0, 7.0]
tags: [refs, vmap]
backgroundTag: mutable-ref-misuse
