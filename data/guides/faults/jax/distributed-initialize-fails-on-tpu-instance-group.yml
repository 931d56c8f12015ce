id: distributed-initialize-fails-on-tpu-instance-group
repo: jax-ml/jax
slug: distributed-initialize-fails-on-tpu-instance-group
writtenBy: model
errorMessage: "list index out of range"
errorClass: IndexError
shared: true
package: jax
since: 0.4.26
fixedIn: 0.10.0
when: {frames: jax/_src/clusters/cloud_tpu_cluster.py, function: _get_worker_list_in_slice}
documentation: >-
  On TPU VMs in a Google Compute Engine Managed Instance Group, `jax.distributed.initialize()` failed to read the list
  of workers, which holds bare host names there in place of `name:id:ip`.
workaround: >-
  Pass `coordinator_address`, `num_processes` and `process_id` yourself, with `cluster_detection_method='deactivate'`
  where your release has it.
references:
  - https://github.com/jax-ml/jax/pull/36593
tags: [distributed, tpu]
backgroundTag: known-bug
