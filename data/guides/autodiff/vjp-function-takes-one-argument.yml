id: "9193246ab058"
repo: jax-ml/jax
slug: vjp-function-takes-one-argument
writtenBy: model
errorMessage: "The function returned by `jax.vjp` applied to {name} was called with {count} arguments,\nbut functions returned by `jax.vjp` must be called with a single argument\ncorresponding to the single value returned by the function being differentiated\n(even if that returned value is a tuple or other container).\n\nFor example, if we have:\n\n  def f(x):\n    return (x, x)\n  _, f_vjp = jax.vjp(f, 1.0)\n\nthe function `f` returns a single tuple as output, and so we call `f_vjp` with a\nsingle tuple as its argument:\n\n  x_bar, = f_vjp((2.0, 2.0))\n\nIf we instead call `f_vjp(2.0, 2.0)`, with the values 'splatted out' as\narguments rather than in a tuple, this error can arise."
wordings:
  - "The function returned by `jax.vjp` applied to {name} was called with {len(py_args_)} arguments, but functions returned by `jax.vjp` must be called with a single argument corresponding to the single value returned by {name} (even if that returned value is a tuple or other container).\n\nFor example, if we have:\n\n  def f(x):\n    return (x, x)\n  _, f_vjp = jax.vjp(f, 1.0)\n\nthe function `f` returns a single tuple as output, and so we call `f_vjp` with a single tuple as its argument:\n\n  x_bar, = f_vjp((2.0, 2.0))\n\nIf we instead call `f_vjp(2.0, 2.0)`, with the values 'splatted out' as arguments rather than in a tuple, this error can arise."
  - "The function returned by `jax.vjp` applied to {name} was called with {count} arguments, but functions returned by `jax.vjp` must be called with a single argument corresponding to the single value returned by {name} (even if that returned value is a tuple or other container)."
  - "VJP.__call__() missing 1 required positional argument: 'out_ct'"
  - "_vjp_pullback_wrapper() takes {expected} positional arguments but {given} were given"
errorClass: TypeError
documentation: >-
  A Python function with several results really returns one tuple. The backward function mirrors
  that and accepts exactly one object, however many arrays it contains.
triggerScenarios: >-
  One argument per output, or unpacking with `*cotangents`. Calling it with no argument for a scalar
  loss.
solutions:
  - fix: >-
      Put the cotangents in one container shaped like the result: `pullback((a, b))`. A call with no
      argument needs one too, such as `1.0` for a scalar loss. For a scalar result, `jax.grad`
      supplies that seed for you.
exampleFix: |
  import jax

  def area_and_perimeter(side):
      return side ** 2, 4.0 * side

  _, pullback = jax.vjp(area_and_perimeter, 3.0)

  # before
  pullback(1.0, 1.0)

  # after
  assert pullback((1.0, 1.0))[0] == 10.0
tags: [autodiff]
backgroundTag: wrong-argument-type
