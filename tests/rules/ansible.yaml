- why: successful
  status: Current
  object: {apiVersion: tower.ansible.com/v1alpha1, kind: AnsibleJob, status: {ansibleJobResult: {status: successful}}}
- why: launched and not done
  status: InProgress
  message: running
  object: {apiVersion: tower.ansible.com/v1alpha1, kind: AnsibleJob, status: {ansibleJobResult: {status: running}, conditions: [{type: Running, status: "True", reason: Successful}]}}
- why: a canceled job is not run again
  status: Failed
  object: {apiVersion: tower.ansible.com/v1alpha1, kind: AnsibleJob, status: {ansibleJobResult: {status: canceled}}}
- why: the runner gave up before it launched the job
  status: Failed
  message: the runner has ended
  object: {apiVersion: tower.ansible.com/v1alpha1, kind: AnsibleJob, status: {isFinished: true}}
- why: the runner has not launched the job yet
  status: InProgress
  object: {apiVersion: tower.ansible.com/v1alpha1, kind: AnsibleJob, status: {k8sJob: {created: true}}}
- why: successful and finished
  status: Current
  object: {apiVersion: tower.ansible.com/v1alpha1, kind: AnsibleJob, status: {isFinished: true, ansibleJobResult: {status: successful}}}
