id: "0d3fd42308ab"
repo: google-deepmind/mujoco
slug: mesh-has-a-coplanar-face
writtenBy: model
errorMessage: "Mesh \"{name}\" has a coplanar face with more than {value} vertices. This may lead to performance issues and inaccuracies in collision detection. Consider decimating the mesh."
errorClass: UserWarning
documentation: >-
  MJX collides the convex hull of a mesh, face by face. When a flat face has more than 20 vertices, it keeps
  only some of them and warns, so the colliding face is smaller than the one drawn.
solutions:
  - cause: >-
      A detailed mesh with a round flat side, such as a wheel or a foot, is used for collisions.
    fix: >-
      Give the mesh `maxhullvert="20"` or less, so that MuJoCo builds a coarser hull. The drawn mesh stays
      as it is. A primitive for collisions, with the mesh set to `contype="0" conaffinity="0"`, is cheaper
      still.
    example: |
      import mujoco
      import numpy as np
      from mujoco import mjx

      ring = np.linspace(0, 2 * np.pi, 32, endpoint=False)
      spec = mujoco.MjSpec()
      points = [[np.cos(a), np.sin(a), z] for a in ring for z in (0, 1)]
      mesh = spec.add_mesh(name="wheel", uservert=np.ravel(points))
      spec.worldbody.add_geom(type=mujoco.mjtGeom.mjGEOM_PLANE, size=[1, 1, 1])
      body = spec.worldbody.add_body()
      body.add_freejoint()
      body.add_geom(type=mujoco.mjtGeom.mjGEOM_MESH, meshname="wheel")

      # before
      mjx.put_model(spec.compile())

      # after
      mesh.maxhullvert = 20
      mx = mjx.put_model(spec.compile())
      assert len(mx._impl.mesh_convex[0].vert) == 20 and mx.nmeshvert == 64
references:
  - https://github.com/google/brax/issues/547
  - https://github.com/google-deepmind/mujoco/issues/2191
tags: [simulation]
backgroundTag: physics-model
