# With no kubelet its Pod never runs, so it fails at its deadline.
apiVersion: batch/v1
kind: Job
metadata: {name: report}
spec:
  activeDeadlineSeconds: 1
  template:
    spec:
      restartPolicy: Never
      containers:
        - {name: report, image: report}
