program: |
  import jax
  import jax.numpy as jnp
  import numpy as np

  rng = np.random.default_rng(0)
  centers = 3.0 * rng.normal(size=(3, 6))
  labels = rng.integers(0, 3, size=40)
  features = centers[labels] + 0.3 * rng.normal(size=(40, 6))


  def init_params(key, sizes):
      params = []
      for n_in, n_out in zip(sizes[:-1], sizes[1:]):
          key, sub = jax.random.split(key)
          w = jax.random.normal(sub, (n_in, n_out)) / np.sqrt(n_in)
          params.append({"w": w, "b": jnp.zeros(n_out)})
      return params


  def forward(params, x):
      for layer in params[:-1]:
          x = jax.nn.relu(x @ layer["w"] + layer["b"])
      return x @ params[-1]["w"] + params[-1]["b"]


  def loss_fn(params, x, y):
      logits = forward(params, x)
      logp = jax.nn.log_softmax(logits, axis=-1)
      nll = -logp[jnp.arange(y.shape[0]), y]
      accuracy = jnp.mean(jnp.argmax(logits, axis=-1) == y)
      return jnp.mean(nll), accuracy


  @jax.jit
  def update(params, x, y, lr):
      (loss, accuracy), grads = jax.value_and_grad(loss_fn, has_aux=True)(params, x, y)
      params = jax.tree.map(lambda p, g: p - lr * g, params, grads)
      return params, loss


  params = init_params(jax.random.key(0), [6, 14, 3])
  X = jnp.asarray(features)
  Y = jnp.asarray(labels)
  history = []
  for epoch in range(5):
      order = rng.permutation(len(X))
      for start in range(0, len(X), 10):
          idx = order[start:start + 10]
          params, loss = update(params, X[idx], Y[idx], 0.1)
          history.append(float(loss))

  final_loss, final_accuracy = loss_fn(params, X, Y)
  assert final_loss < 0.3 and final_accuracy > 0.9
mistakes:
  - mistake: "The labels are converted to floats and later used as indices."
    right: "Y = jnp.asarray(labels)"
    wrong: "Y = jnp.asarray(labels, dtype=jnp.float32)"
    fix: ["astype", "int32", "integer"]
  - mistake: "The loss also returns the accuracy, but has_aux is not set."
    right: "loss_fn, has_aux=True)"
    wrong: "loss_fn)"
    fix: ["has_aux=True", "has_aux"]
  - mistake: "The loss is left per example instead of being averaged."
    right: "return jnp.mean(nll), accuracy"
    wrong: "return nll, accuracy"
    fix: ["mean", "sum"]
  - mistake: "The weights are laid out (out, in), as in PyTorch."
    right: "(sub, (n_in, n_out))"
    wrong: "(sub, (n_out, n_in))"
    fix: ["transpose", ".T", "swap"]
  - mistake: "The removed jax.tree_map is used."
    right: "jax.tree.map("
    wrong: "jax.tree_map("
    fix: ["jax.tree.map", "tree_util.tree_map"]
  - mistake: "A seed is passed where a PRNG key is needed."
    right: "init_params(jax.random.key(0), "
    wrong: "init_params(0, "
    fix: ["random.key(", "PRNGKey("]
  - mistake: "The SGD step does arithmetic on the whole list of layers."
    right: "jax.tree.map(lambda p, g: p - lr * g, params, grads)"
    wrong: "params - lr * grads"
    fix: ["tree.map", "tree_map"]
  - mistake: "The jitted update converts the loss to a Python number with item()."
    right: "return params, loss"
    wrong: "return params, loss.item()"
    fix: ["outside", "return the array", "remove"]
  - mistake: "The biases are created as integers."
    right: "jnp.zeros(n_out)"
    wrong: "jnp.array([0] * n_out)"
    fix: ["float", "astype"]
  - mistake: "The pair that update returns is not unpacked, so the next step gets it as the parameters."
    right: "params, loss = update(params, X[idx], Y[idx], 0.1)\n        history.append(float(loss))"
    wrong: "params = update(params, X[idx], Y[idx], 0.1)"
    fix: ["unpack", "params, loss ="]
