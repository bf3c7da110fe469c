"""Build steps that run inside Pyodide, because bytecode is tied to one version of Python."""
