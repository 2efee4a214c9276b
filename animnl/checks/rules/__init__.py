"""One rule a file. A file's name is the rule's, its docstring is the rule's page, and its `find` tests a run."""
