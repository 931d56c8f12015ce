"""These hooks answer an error where it happens. Each imports the rest of errdex only when there is one."""
