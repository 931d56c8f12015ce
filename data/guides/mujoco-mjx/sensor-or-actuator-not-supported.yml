id: "11299971b0b8"
repo: google-deepmind/mujoco
slug: sensor-or-actuator-not-supported
writtenBy: model
errorMessage: "{missing} not supported"
wordings:
  - "[<mjtSensor.mjSENS_{kinds}>] not supported"
  - "[<mjtTrn.mjTRN_{kinds}>] not supported"
  - "[<mjtGain.mjGAIN_{kinds}>] not supported"
  - "[<mjtBias.mjBIAS_{kinds}>] not supported"
  - "[<mjtDyn.mjDYN_{kinds}>] not supported"
errorClass: NotImplementedError
shared: true
documentation: >-
  The model has a kind of sensor, actuator or equality constraint that MJX's JAX implementation lacks. The
  message lists MuJoCo's enum values for it, one category at a time.
solutions:
  - cause: >-
      A sensor has no counterpart in MJX.
    fix: >-
      Delete the sensor, and compute its value from the `Data` where you need it. In 4.2.0 this concerns the
      joint and tendon limit sensors, `distance`, `normal`, `fromto`, `insidesite`, the energy sensors, and
      user and plugin sensors. The dynamics stay the same, but later sensors move to other indices of
      `sensordata`.
    sign: >-
      The list holds `mjtSensor` values.
    when: {text: '*mjSENS_*'}
    example: |
      import warnings

      import jax
      import mujoco
      import numpy as np
      from mujoco import mjx

      warnings.filterwarnings("ignore", "np.append")  # from NumPy, about a line of MJX

      XML = """<mujoco>
        <worldbody>
          <body name="b" pos="0 0 2">
            <joint name="j" type="slide"/><geom size="0.1" mass="1"/>
          </body>
        </worldbody>
        <sensor><e_potential name="e"/><jointpos joint="j"/></sensor>
      </mujoco>"""
      spec = mujoco.MjSpec.from_string(XML)

      # before
      mjx.put_model(spec.compile())

      # after
      spec.delete(spec.sensor("e"))
      mx = mjx.put_model(spec.compile())
      dx = jax.jit(mjx.kinematics)(mx, mjx.make_data(mx))
      assert np.isclose(-mx.body_mass @ dx.xipos @ mx.opt.gravity, 2 * 9.81)
  - cause: >-
      An actuator has a transmission, gain, bias or dynamics type that MJX lacks.
    fix: >-
      Rebuild it as an actuator on a joint, a tendon or a site, or delete it and apply its force through
      `qfrc_applied` or `xfrc_applied`. Adhesion (`mjTRN_BODY`), slider-cranks, DC motors and the `user`
      types are among those refused. You then have to model the actuator's force law yourself.
    sign: >-
      The list holds `mjtTrn`, `mjtGain`, `mjtBias` or `mjtDyn` values.
    when: {text: ['*mjTRN_*', '*mjGAIN_*', '*mjBIAS_*', '*mjDYN_*']}
    example: |
      import warnings

      import jax
      import jax.numpy as jnp
      import mujoco
      from mujoco import mjx

      warnings.filterwarnings("ignore", "np.append")  # from NumPy, about a line of MJX

      XML = """<mujoco>
        <worldbody>
          <body name="b">
            <joint name="j" type="slide"/><geom size="0.1" mass="1"/>
          </body>
        </worldbody>
        <actuator><general joint="j" gaintype="user"/></actuator>
      </mujoco>"""
      m = mujoco.MjModel.from_xml_string(XML)

      # before
      mjx.put_model(m)

      # after
      m = mujoco.MjModel.from_xml_string(XML.replace("user", "fixed"))
      dx = mjx.make_data(m).replace(ctrl=jnp.array([2.0]))
      assert jax.jit(mjx.forward)(mjx.put_model(m), dx).qfrc_actuator.tolist() == [2.0]
tags: [simulation]
backgroundTag: physics-model
