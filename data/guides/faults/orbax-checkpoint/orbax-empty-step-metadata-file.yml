id: orbax-empty-step-metadata-file
repo: google/orbax
slug: orbax-empty-step-metadata-file
writtenBy: model
errorMessage: "Expecting value: line 1 column 1 (char 0)"
errorClass: JSONDecodeError
shared: true
package: orbax-checkpoint
since: 0.5.11
fixedIn: 0.5.12
when: {frames: orbax/checkpoint/metadata/checkpoint.py, function: read}
documentation: >-
  Orbax failed when it read a step whose `_CHECKPOINT_METADATA` file was empty, although it can do without that file.
workaround: >-
  Delete the empty `_CHECKPOINT_METADATA` file from the step's directory.
references:
  - https://github.com/google/orbax/commit/cee2deb880f004efbf1f7e3370731e25d346ab5a
tags: [checkpoint-metadata]
backgroundTag: known-bug
