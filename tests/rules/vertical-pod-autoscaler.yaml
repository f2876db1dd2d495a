- why: just created
  status: InProgress
  object: {apiVersion: autoscaling.k8s.io/v1, kind: VerticalPodAutoscaler, metadata: {name: a, generation: 2}}
- why: it has a recommendation
  status: Current
  object: {apiVersion: autoscaling.k8s.io/v1, kind: VerticalPodAutoscaler, metadata: {name: a, generation: 2}, status: {conditions: [{type: RecommendationProvided, status: "True"}]}}
- why: edited but not yet seen
  status: InProgress
  object: {apiVersion: autoscaling.k8s.io/v1, kind: VerticalPodAutoscaler, metadata: {name: a, generation: 2}, status: {observedGeneration: 1, conditions: [{type: RecommendationProvided, status: "True"}]}}
- why: no samples yet
  status: InProgress
  object: {apiVersion: autoscaling.k8s.io/v1, kind: VerticalPodAutoscaler, metadata: {name: a, generation: 2}, status: {conditions: [{type: RecommendationProvided, status: "False"}]}}
- why: its workload rests at zero
  status: Current
  object: {apiVersion: autoscaling.k8s.io/v1, kind: VerticalPodAutoscaler, metadata: {name: a, generation: 2}, status: {conditions: [{type: NoPodsMatched, status: "True"}, {type: RecommendationProvided, status: "True"}]}}
- why: it has never seen a Pod
  status: InProgress
  message: "no Pods"
  object: {apiVersion: autoscaling.k8s.io/v1, kind: VerticalPodAutoscaler, metadata: {name: a, generation: 2}, status: {conditions: [{type: NoPodsMatched, status: "True", message: no Pods}, {type: RecommendationProvided, status: "False"}]}}
- why: its target is missing
  status: InProgress
  message: "targetRef"
  object: {apiVersion: autoscaling.k8s.io/v1, kind: VerticalPodAutoscaler, metadata: {name: a, generation: 2}, status: {conditions: [{type: ConfigUnsupported, status: "True", message: Cannot read targetRef}, {type: RecommendationProvided, status: "True"}]}}
- why: its target is a ReplicaSet of a Deployment
  status: Failed
  object: {apiVersion: autoscaling.k8s.io/v1, kind: VerticalPodAutoscaler, metadata: {name: a, generation: 2}, status: {conditions: [{type: ConfigUnsupported, status: "True", message: The target has a parent controller}, {type: RecommendationProvided, status: "False"}]}}
