program: |
  import jax

  jax.config.update("jax_num_cpu_devices", 4)

  import jax.numpy as jnp
  import numpy as np
  from jax.sharding import Mesh, NamedSharding
  from jax.sharding import PartitionSpec as P

  BATCH, FEATURES = 24, 6
  rng = np.random.default_rng(0)
  true_w = rng.normal(size=FEATURES)
  x_host = rng.normal(size=(BATCH, FEATURES)).astype(np.float32)
  y_host = (x_host @ true_w + 0.5).astype(np.float32)

  mesh = Mesh(np.array(jax.devices()), ("data",))
  batch_sharding = NamedSharding(mesh, P("data"))
  replicated = NamedSharding(mesh, P())

  x = jax.device_put(x_host, batch_sharding)
  y = jax.device_put(y_host, batch_sharding)
  params = {"w": np.zeros(FEATURES, np.float32), "b": np.float32(0)}
  params = jax.device_put(params, replicated)


  def local_loss(params, x, y):
      prediction = x @ params["w"] + params["b"]
      loss = jnp.mean((prediction - y) ** 2)
      return jax.lax.pmean(loss, axis_name="data")


  global_loss = jax.shard_map(
      local_loss,
      mesh=mesh,
      in_specs=(P(), P("data"), P("data")),
      out_specs=P(),
  )


  @jax.jit
  def train_step(params, x, y):
      loss, grads = jax.value_and_grad(global_loss)(params, x, y)
      return jax.tree.map(lambda p, g: p - 0.2 * g, params, grads), loss


  losses = []
  for _ in range(15):
      params, loss = train_step(params, x, y)
      losses.append(float(loss))

  assert len(x.addressable_shards) == 4
  assert losses[-1] < 0.05 * losses[0]
mistakes:
  - mistake: "The batch is not divisible by the number of devices."
    right: "BATCH, FEATURES = 24, 6"
    wrong: "BATCH, FEATURES = 22, 6"
    fix: ["divisible", "multiple", "pad"]
  - mistake: "The collective names an axis that the mesh does not have."
    right: "axis_name=\"data\""
    wrong: "axis_name=\"batch\""
    fix: ["mesh", "axis name", "axis_name"]
  - mistake: "The loss is not averaged over the devices but is declared replicated."
    right: "return jax.lax.pmean(loss, axis_name=\"data\")"
    wrong: "return loss"
    fix: ["pmean", "psum"]
  - mistake: "in_specs has no entry for the targets."
    right: "(P(), P(\"data\"), P(\"data\"))"
    wrong: "(P(), P(\"data\"))"
    fix: ["in_specs", "one spec"]
  - mistake: "The sharding made for the inputs has two axes, and is also used for the vector of targets."
    right: "NamedSharding(mesh, P(\"data\"))"
    wrong: "NamedSharding(mesh, P(\"data\", None))"
    fix: ["rank", "dimension", "fewer", "entries"]
  - mistake: "A bare PartitionSpec is given to device_put with no mesh in context."
    right: "replicated = NamedSharding(mesh, P())"
    wrong: "replicated = P()"
    fix: ["NamedSharding", "set_mesh"]
  - mistake: "The mesh has two axis names for a flat array of devices."
    right: "(\"data\",))"
    wrong: "(\"data\", \"model\"))"
    fix: ["reshape", "make_mesh", "one name"]
  - mistake: "shard_map is given the old keyword check_rep."
    right: "    out_specs=P(),\n"
    wrong: "    out_specs=P(),\n    check_rep=False,\n"
    fix: ["check_vma", "check_vma=False"]
  - mistake: "The targets are declared replicated while the inputs are split."
    right: "(P(), P(\"data\"), P(\"data\"))"
    wrong: "(P(), P(\"data\"), P())"
    fix: ["in_specs", "shard"]
  - mistake: "The parameters are committed to one device while the data is on the mesh."
    right: "jax.device_put(params, replicated)"
    wrong: "jax.device_put(params, jax.devices()[0])"
    fix: ["device_put", "NamedSharding", "same devices"]
