import jax
import mujoco
from mujoco import mjx

BALL = "<mujoco><worldbody><body><joint type='slide'/><geom size='1'/></body></worldbody></mujoco>"
model = mjx.put_model(mujoco.MjModel.from_xml_string(BALL))
assert jax.jit(mjx.step)(model, mjx.make_data(model)).qvel[0] < 0
