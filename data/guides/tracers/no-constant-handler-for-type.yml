id: "581dcddd5c6f"
repo: jax-ml/jax
slug: no-constant-handler-for-type
writtenBy: model
errorMessage: "No constant handler for type: {type}"
errorClass: TypeError
runOn: ["0.10.2"]
documentation: >-
  While building the program for the compiler, JAX met a captured value that it cannot write down as a
  constant. If the type is `DynamicJaxprTracer`, the value belongs to a trace that has already ended.
  Newer releases report the case in the example as `UnexpectedTracerError`.
triggerScenarios: >-
  A rule of `jax.custom_vjp` or `jax.custom_jvp`, defined inside a jitted function, uses a traced
  variable of that function; the rule runs later, during differentiation. For other types, a custom
  lowering rule tried to embed an object that is not an array.
solutions:
  - >-
    Make every traced value that the rule needs an explicit argument of the custom function. With
    `jax.custom_vjp`, carry it to the backward rule in the residuals and return `None` as its gradient
    if it has none.
  - >-
    If the rule uses a function supplied by the caller, `jax.closure_convert` can turn the
    differentiated values that it captured into arguments.
  - >-
    If the type is not a tracer, convert the value with `np.asarray` before the lowering rule embeds it.
exampleFix: |
  import jax

  # before
  @jax.jit
  def layer(x, scale):
      @jax.custom_vjp
      def scale_gradient(x):
          return x

      scale_gradient.defvjp(lambda x: (x, None), lambda _, g: (g * scale,))
      return scale_gradient(x)

  jax.jit(jax.grad(layer))(1.0, 0.5)

  # after
  @jax.custom_vjp
  def scale_gradient(x, scale):
      return x

  scale_gradient.defvjp(lambda x, scale: (x, scale), lambda scale, g: (g * scale, None))

  @jax.jit
  def layer(x, scale):
      return scale_gradient(x, scale)

  assert jax.jit(jax.grad(layer))(1.0, 0.5) == 0.5
references:
  - https://github.com/jax-ml/jax/pull/40111
tags: [tracing, autodiff]
backgroundTag: leaked-tracer
