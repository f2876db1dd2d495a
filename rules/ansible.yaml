# The AWX resource operator, which launches jobs on AWX or Ansible Automation Platform.
# Checked against the source of ansible/awx-resource-operator 270c217.
apiVersion: status-aggregator.io/v1alpha1
kind: ClusterStatusRule
metadata:
  name: ansible
spec:
  rules:
    # The conditions describe the operator's own run. The job's outcome is in ansibleJobResult.
    # A runner that keeps crashing is given up with isFinished and no outcome.
    - apiVersion: tower.ansible.com/*
      kind: AnsibleJob
      failed: >-
        status.ansibleJobResult.status in ['failed', 'error', 'canceled'] ||
        (status.?isFinished.orValue(false) && status.?ansibleJobResult.?status.orValue('') != 'successful')
      current: status.ansibleJobResult.status == 'successful'
      message: >-
        (status.?isFinished.orValue(false) ? 'the runner has ended; ' : '') +
        'job status: ' + status.?ansibleJobResult.?status.orValue('not reported')
