program: |
  import dataclasses

  import jax
  import jax.numpy as jnp
  import numpy as np


  @jax.tree_util.register_dataclass
  @dataclasses.dataclass(frozen=True)
  class TrainState:
      params: dict
      ema: dict
      step: jax.Array
      activation: str = dataclasses.field(metadata={"static": True})


  ACTIVATIONS = {"tanh": jnp.tanh, "relu": jax.nn.relu}


  def predict(params, x, activation):
      return ACTIVATIONS[activation](x @ params["w"] + params["b"])


  def update_ema(ema, params, step):
      decay = jnp.where(step < 3, 0.0, 0.6)
      return jax.tree.map(lambda e, p: decay * e + (1 - decay) * p, ema, params)


  @jax.jit
  def train_step(state, x, y):
      def loss_fn(params):
          return jnp.mean((predict(params, x, state.activation) - y) ** 2)

      loss, grads = jax.value_and_grad(loss_fn)(state.params)
      params = jax.tree.map(lambda p, g: p - 1.0 * g, state.params, grads)
      ema = update_ema(state.ema, params, state.step)
      state = dataclasses.replace(state, params=params, ema=ema, step=state.step + 1)
      return state, loss


  rng = np.random.default_rng(0)
  x = rng.normal(size=(14, 6))
  y = np.tanh(x @ (0.3 * rng.normal(size=(6, 3))))
  params = {"w": jnp.zeros((6, 3)), "b": jnp.zeros(3)}
  ema = jax.tree.map(jnp.copy, params)
  state = TrainState(params=params, ema=ema, step=jnp.int32(0), activation="tanh")

  losses = []
  for _ in range(20):
      state, loss = train_step(state, x, y)
      losses.append(loss)

  ema_loss = np.mean((predict(state.ema, x, state.activation) - y) ** 2)
  assert state.step == 20
  assert ema_loss < 0.2 * losses[0]
mistakes:
  - mistake: "The dataclass is not registered as a pytree."
    right: "@jax.tree_util.register_dataclass\n"
    wrong: ""
    fix: ["register_dataclass", "register"]
  - mistake: "The string field is not marked static."
    right: "activation: str = dataclasses.field(metadata={\"static\": True})"
    wrong: "activation: str"
    fix: ["static", "meta_fields"]
  - mistake: "The fields of the frozen dataclass are assigned to."
    right: "state = dataclasses.replace(state, params=params, ema=ema, step=state.step + 1)"
    wrong: "state.params, state.ema = params, ema\n    state.step += 1"
    fix: ["replace", "new instance"]
  - mistake: "The average starts with only some of the parameters' keys."
    right: "ema = jax.tree.map(jnp.copy, params)"
    wrong: "ema = {\"w\": params[\"w\"].copy()}"
    fix: ["same keys", "same structure", "missing"]
  - mistake: "The average starts as None."
    right: "ema = jax.tree.map(jnp.copy, params)"
    wrong: "ema = None"
    fix: ["is_leaf", "zeros_like", "same structure", "initiali"]
  - mistake: "The warm-up is a Python conditional on the traced step."
    right: "jnp.where(step < 3, 0.0, 0.6)"
    wrong: "0.0 if step < 3 else 0.6"
    fix: ["where", "lax.cond"]
  - mistake: "tree.map is given one tree for a function of two."
    right: "(1 - decay) * p, ema, params)"
    wrong: "(1 - decay) * p, (ema, params))"
    fix: ["separate", "one argument per", "each tree", "as many"]
  - mistake: "The two decorators are in the wrong order."
    right: "@jax.tree_util.register_dataclass\n@dataclasses.dataclass(frozen=True)"
    wrong: "@dataclasses.dataclass(frozen=True)\n@jax.tree_util.register_dataclass"
    fix: ["order", "above", "first", "data_fields"]
  - mistake: "The loss is printed with a float format inside the jitted step."
    right: "    return state, loss"
    wrong: "    print(f\"loss {loss:.4f}\")\n    return state, loss"
    fix: ["debug.print", "outside"]
  - mistake: "The dataclass is updated with _replace, as if it were a NamedTuple."
    right: "dataclasses.replace(state, params=params"
    wrong: "state._replace(params=params"
    fix: ["dataclasses.replace", "replace(state"]
