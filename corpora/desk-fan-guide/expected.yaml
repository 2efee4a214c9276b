findings: []
statuses: {4: no-action}
