id: "c162e5244292"
repo: patrick-kidger/equinox
slug: jax-transformed-callable-as-attribute
writtenBy: model
errorMessage: "Possibly assigning a JAX-transformed callable as an attribute on\n{cls.__module__}.{cls.__qualname__}. This will not have any of its parameters updated.\n\nFor example, the following code is buggy:\n```python\nclass MyModule(eqx.Module):\n    vmap_linear: Callable\n\n    def __init__(self, ...):\n        self.vmap_linear = jax.vmap(eqx.nn.Linear(...))\n\n    def __call__(self, ...):\n        ... = self.vmap_linear(...)\n```\nThis is because the callable returned from `jax.vmap` is *not* a PyTree. This means that\nthe parameters inside the `eqx.nn.Linear` layer will not receive gradient updates.\n\nYou can most easily fix this either by applying the wrapper at `__call__` time:\n```python\nclass MyModule(eqx.Module):\n    linear: Callable\n\n    def __init__(self, ...):\n        self.linear = eqx.nn.Linear(...)\n\n    def __call__(self, ...):\n        ... = jax.vmap(self.linear)(...)\n```\nor by using `eqx.filter_vmap` instead (which *does* return a PyTree):\n```python\nclass MyModule(eqx.Module):\n    vmap_linear: Callable\n\n    def __init__(self, ...):\n        self.vmap_linear = eqx.filter_vmap(eqx.nn.Linear(...))\n\n    def __call__(self, ...):\n        ... = self.vmap_linear(...)\n```"
errorClass: UserWarning
documentation: >-
  `jax.vmap(layer)` and similar transformations return a plain function that hides the layer inside
  it. The layer's weights are then not leaves of your model, so training leaves them unchanged
  without any error.
triggerScenarios: '`self.linear = jax.vmap(eqx.nn.Linear(...))` in a constructor.'
solutions:
  - cause: A layer was wrapped in a JAX transformation before it was stored.
    fix: >-
      Store the bare layer and write `jax.vmap(self.linear)(x)` in `__call__`. Or store `eqx.filter_vmap(layer)`,
      which is itself a pytree.
    example: |
      import equinox as eqx
      import jax
      import jax.numpy as jnp

      layer = eqx.nn.Linear(2, 1, key=jax.random.key(0))

      class Net(eqx.Module):
          linear: object

      # before
      Net(jax.vmap(layer))

      # after
      net = Net(layer)
      grads = eqx.filter_grad(lambda m: jax.vmap(m.linear)(jnp.ones((3, 2))).sum())(net)
      assert grads.linear.weight.tolist() == [[3.0, 3.0]]
tags: [modules]
backgroundTag: equinox-modules
