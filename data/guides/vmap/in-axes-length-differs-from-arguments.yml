id: "ef8ac487c5fa"
repo: jax-ml/jax
slug: in-axes-length-differs-from-arguments
writtenBy: model
errorMessage: "vmap in_axes must be an int, None, or a tuple of entries corresponding to the positional arguments passed to the function, but got len(in_axes)={entries}, len(args)={arguments}"
errorClass: ValueError
symptoms:
  - in_axes has too many or too few entries
  - vmap with in_axes fails when an argument is passed by keyword
  - default argument makes the in_axes count wrong
documentation: >-
  A tuple `in_axes` is matched against the arguments passed by position in this call, not against
  the function's signature. The two numbers in the message are those two lengths. Keywords, defaults
  that you leave out and a bound `self` are not counted.
triggerScenarios: >-
  An argument that has an entry in `in_axes` but is passed by name. A parameter added to the
  function without updating `in_axes`. One tuple argument described as if its items were separate
  arguments.
solutions:
  - cause: An argument that `in_axes` describes was passed by name or left at its default.
    fix: >-
      Pass it by position. Or bind it with `functools.partial` before mapping, and delete its entry.
      Delete the entry of an argument that is bound already, too.
    sign: >-
      `len(in_axes)` is larger than `len(args)`.
    when:
      text:
        [len(args)=0, 'len(in_axes)=3, len(args)=2', 'len(in_axes)=4, len(args)=3',
         'len(in_axes)=4, len(args)=2', 'len(in_axes)=5, len(args)=4',
         'len(in_axes)=5, len(args)=3', 'len(in_axes)=6, len(args)=5']
    example: |
      import jax
      import jax.numpy as jnp

      def shift(x, scale, offset):
          return scale * x + offset
      shift_all = jax.vmap(shift, in_axes=(0, None, None))

      # before
      shifted = shift_all(jnp.arange(3), 1, offset=10)

      # after
      shifted = shift_all(jnp.arange(3), 1, 10)
      assert shifted.tolist() == [10, 11, 12]
  - cause: >-
      `in_axes` lacks an entry for one of the arguments.
    fix: >-
      Write one entry for each, with `None` for those that are shared. Around `jax.grad(loss)`, that
      means every argument of `loss`: `in_axes=(None, 0, 0)` for `(params, x, y)`.
    sign: >-
      `len(in_axes)` is smaller than `len(args)`.
    when:
      text: [len(in_axes)=1, 'len(in_axes)=2, len(args)=3', 'len(in_axes)=2, len(args)=4', 'len(in_axes)=3,
          len(args)=4', 'len(in_axes)=3, len(args)=5', 'len(in_axes)=4, len(args)=5', 'len(in_axes)=5,
          len(args)=6']
      unless: {text: len(args)=0}
    example: |
      import jax
      import jax.numpy as jnp

      def loss(w, x, y):
          return (w * x - y) ** 2

      x, y = jnp.array([1.0, 2.0]), jnp.zeros(2)

      # before
      jax.vmap(jax.grad(loss), in_axes=(None, 0))(1.0, x, y)

      # after
      assert jax.vmap(jax.grad(loss), in_axes=(None, 0, 0))(1.0, x, y).tolist() == [2.0, 8.0]
  - cause: One tuple argument is described as if its items were separate arguments.
    fix: Nest the entries, as in `in_axes=((0, None),)`, or unpack the tuple in the call.
    sign: The call passes a tuple, such as `(images, labels)`, as one argument.
    only: {value: arguments, holds: ['1', '2', '3']}
    example: |
      import jax
      import jax.numpy as jnp

      def scale(pair):
          values, factor = pair
          return values * factor

      pair = (jnp.array([1.0, 2.0]), 10.0)

      # before
      jax.vmap(scale, in_axes=(0, None))(pair)

      # after
      assert jax.vmap(scale, in_axes=((0, None),))(pair).tolist() == [10.0, 20.0]
tags: [vmap]
backgroundTag: length-mismatch
