id: "5a9758594140"
repo: jax-ml/jax
slug: tracer-in-nondiff-argnums
writtenBy: model
errorMessage: "Found a JAX Tracer object passed as an argument to a custom_vjp function in a position indicated by nondiff_argnums as non-differentiable. Tracers cannot be passed as non-differentiable arguments to custom_vjp functions; instead, nondiff_argnums should only be used for arguments that can't be or contain JAX tracers, e.g. function-valued arguments. In particular, array-valued arguments should typically not be indicated as nondiff_argnums."
errorClass: UnexpectedTracerError
documentation: >-
  Despite its name, `nondiff_argnums` is for static Python objects such as functions and strings,
  not for arrays that happen to need no gradient. One of those positions received a traced value.
  Nothing has leaked, although the exception class suggests it.
triggerScenarios: >-
  A mask, index array, key or scale listed in `nondiff_argnums`, which works until `jax.jit` or
  `jax.vmap` traces it. A Python number that became traced on its way through a jitted function.
solutions:
  - fix: >-
      Take the array out of `nondiff_argnums`, save it among the residuals if the backward rule needs
      it, and return `None` as its gradient. If it is a fixed setting, keep it a Python value by
      listing it in `static_argnames` of the enclosing `jax.jit`. Each new value compiles again.
exampleFix: |
  from functools import partial

  import jax

  # before
  @partial(jax.custom_vjp, nondiff_argnums=(1,))
  def reverse_gradient(x, strength):
      return x

  reverse_gradient.defvjp(lambda x, s: (x, None), lambda s, _, g: (-s * g,))
  jax.jit(jax.grad(reverse_gradient))(1.0, 0.5)

  # after
  @jax.custom_vjp
  def reverse_gradient(x, strength):
      return x

  reverse_gradient.defvjp(lambda x, s: (x, s), lambda s, g: (-s * g, None))
  assert jax.jit(jax.grad(reverse_gradient))(1.0, 0.5) == -0.5
tags: [autodiff, tracing]
backgroundTag: custom-derivative-contract
