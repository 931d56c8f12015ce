id: orbax-handler-has-no-typestr
repo: google/orbax
slug: orbax-handler-has-no-typestr
writtenBy: model
errorMessage: "type object '{handler}' has no attribute 'typestr'"
errorClass: AttributeError
shared: true
package: orbax-checkpoint
since: 0.10.3
fixedIn: 0.11.0
when: {frames: orbax/checkpoint}
documentation: >-
  Registering a checkpoint handler called its `typestr` method, which only subclasses of Orbax's own handler had.
  Grain 0.2.2 registers one without it, so `import grain.python` failed.
workaround: >-
  Go back to `orbax-checkpoint` 0.10.2.
reproduction: |
  import dataclasses

  import orbax.checkpoint as ocp

  class NoteHandler:
      def save(self, directory, args):
          (directory / "note").write_text(args.text)

  @ocp.args.register_with_handler(NoteHandler, for_save=True)
  @dataclasses.dataclass
  class NoteSave(ocp.args.CheckpointArgs):
      text: str

  assert ocp.args.get_registered_handler_cls(NoteSave("a")) == NoteHandler
references:
  - https://github.com/google/orbax/issues/1456
tags: [serialization]
backgroundTag: known-bug
