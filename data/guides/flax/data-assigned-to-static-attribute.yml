id: "3b86e27a00c7"
repo: google/flax
slug: data-assigned-to-static-attribute
writtenBy: model
errorMessage: "Found data on value of type '{type(value)}' assigned to static attribute '{key}' of Pytree type '{type(self)}'. Static attributes should not contain data values. Consider one of the following options:\n\n1. If the attribute is meant to be static, remove the data values of type(s):\n\n  {data_leaves_type_names}\n\n2. If the attribute is meant to be data, wrap the value with nnx.data  on assignment:\n\n  _.{key} = nnx.data(...)\n\n3. Alternatively, annotate the class attribute with nnx.data:\n\n  class {type(self).__name__}({base_pytree_type.__name__}):\n    {key}: {type(value).__name__} = nnx.data()\n\n4. If the container is a list or dict, try using nnx.List(...) or nnx.Dict(...) instead.\n\n5. Disable pytree for this class:\n\n  class {type(self).__name__}({base_pytree_type.__name__}, pytree=False):"
errorClass: ValueError
documentation: >-
  A value that contains layers or arrays was assigned to a static attribute of an NNX module. Since
  Flax 0.12.0 an NNX module is a pytree in which each attribute is either data or static. A plain
  list, tuple or dict counts as static.
solutions:
  - cause: >-
      Layers or arrays are kept in a plain list or dict.
    fix: >-
      Use `nnx.List([...])` or `nnx.Dict({...})`. For any other container, assign `nnx.data(value)`. An
      array that should be trained also needs `nnx.Param(...)`; `nnx.grad` skips a bare one.
    sign: >-
      The value is a plain container that your own code assigns.
    when: {text: assigned to static attribute, unless: [{text: "attribute '0'", source: Sequential},
      {source: nnx.update}]}
    example: |
      import jax.numpy as jnp
      from flax import nnx

      # before
      class Net(nnx.Module):
          def __init__(self, rngs):
              self.layers = [nnx.Linear(3, 1, kernel_init=nnx.initializers.ones, rngs=rngs)]

      Net(nnx.Rngs(0))

      # after
      class Net(nnx.Module):
          def __init__(self, rngs):
              self.layers = nnx.List([nnx.Linear(3, 1, kernel_init=nnx.initializers.ones, rngs=rngs)])

      assert Net(nnx.Rngs(0)).layers[0](jnp.ones(3)).tolist() == [3.0]
  - cause: >-
      `nnx.Sequential` got a list, as `nn.Sequential` does in Linen.
    fix: >-
      Pass the layers as separate arguments: `nnx.Sequential(*layers)`.
    sign: >-
      The attribute is named '0'.
    when: {text: "attribute '0'", source: Sequential}
    example: |
      import jax.numpy as jnp
      from flax import nnx

      layers = [nnx.Linear(3, 1, kernel_init=nnx.initializers.ones, rngs=nnx.Rngs(0)), nnx.relu]

      # before
      model = nnx.Sequential(layers)

      # after
      model = nnx.Sequential(*layers)
      assert model(jnp.ones(3)).tolist() == [3.0]
  - cause: >-
      `nnx.update` got a dict with a key that the model lacks, such as Linen's outer `"params"`.
    fix: >-
      Pass a dict whose keys are the model's attribute names, for example `nnx.update(model,
      restored["params"])`. Load `restored["batch_stats"]` too, if it is there. Then compare a few weights:
      what the dict lacks keeps its initial value, and an array under a wrong name, such as `weight` for
      `kernel`, becomes an unused attribute.
    sign: >-
      The traceback goes through `nnx.update`.
    when: {source: nnx.update}
    example: |
      import jax.numpy as jnp
      from flax import nnx

      model = nnx.Linear(3, 1, kernel_init=nnx.initializers.ones, rngs=nnx.Rngs(0))
      x = jnp.ones((1, 3))
      restored = {"params": {"bias": jnp.ones(1)}}

      # before
      nnx.update(model, restored)

      # after
      nnx.update(model, restored["params"])
      assert model(x).tolist() == [[4.0]]
tags: [nnx, pytrees]
backgroundTag: nnx-graph-and-state
