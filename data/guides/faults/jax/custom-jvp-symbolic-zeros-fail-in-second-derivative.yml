id: custom-jvp-symbolic-zeros-fail-in-second-derivative
repo: jax-ml/jax
slug: custom-jvp-symbolic-zeros-fail-in-second-derivative
writtenBy: model
errorMessage: "foreach() argument 2 is longer than argument 1"
errorClass: ValueError
shared: true
package: jax
since: 0.5.1
fixedIn: 0.7.2
when: {caller: [hessian, jacfwd, jacrev], unless: {source: eval_jaxpr}}
documentation: >-
  A second derivative through a jitted `custom_jvp` function with `symbolic_zeros=True` failed when its rule returned
  a symbolic zero for one of the outputs.
workaround: >-
  Define the rule without `symbolic_zeros=True`.
reproduction: |
  import jax

  @jax.custom_jvp
  def swap(a, b):
      return b, a

  swap.defjvp(lambda xs, ts: (swap(*xs), ts[::-1]), symbolic_zeros=True)

  @jax.jit
  def energy(x, scale):
      scale, x = swap(x, scale)
      return scale * x**2

  assert jax.hessian(energy)(1.0, 5.0) == 10
references:
  - https://github.com/jax-ml/jax/issues/31448
tags: [autodiff]
backgroundTag: known-bug
