// The Go reference of `make bench`: cli-utils' kstatus watcher on the benchmark's widgets.
//
//	kstatus-watcher STATUS
//
// It writes STATUS to each aggregate once it has judged all of its widgets Current.
package main

import (
	"context"
	"log"
	"os"
	"time"

	"k8s.io/apimachinery/pkg/api/meta"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/runtime/schema"
	"k8s.io/apimachinery/pkg/types"
	"k8s.io/client-go/dynamic"
	"k8s.io/client-go/tools/clientcmd"
	"sigs.k8s.io/cli-utils/pkg/kstatus/polling/event"
	"sigs.k8s.io/cli-utils/pkg/kstatus/status"
	"sigs.k8s.io/cli-utils/pkg/kstatus/watcher"
)

const (
	perAggregate = 20
	writers      = 8
)

var (
	widget     = schema.GroupVersionKind{Group: "example.com", Version: "v1", Kind: "Widget"}
	aggregates = schema.GroupVersionResource{
		Group: "status-aggregator.io", Version: "v1alpha1", Resource: "statusaggregates",
	}
)

// keepAll replaces the watcher's allow-list, which searches all ids for each object.
type keepAll struct{}

func (keepAll) Filter(*unstructured.Unstructured) bool { return false }

func main() {
	config, err := clientcmd.BuildConfigFromFlags("", os.Getenv("KUBECONFIG"))
	if err != nil {
		log.Fatal(err)
	}
	config.QPS = -1
	client, ctx := dynamic.NewForConfigOrDie(config), context.Background()

	ready := make(chan types.NamespacedName, 1<<14)
	for range writers {
		go write(ctx, client, ready, []byte(`{"status":`+os.Args[1]+`}`))
	}
	current := map[types.NamespacedName]int{}
	for news := range watch(ctx, client) {
		if news.Type == event.ErrorEvent {
			log.Fatal(news.Error)
		}
		if news.Type != event.ResourceUpdateEvent || news.Resource.Status != status.CurrentStatus {
			continue
		}
		child := news.Resource.Resource
		owner := types.NamespacedName{Namespace: child.GetNamespace(), Name: child.GetLabels()["app"]}
		if current[owner]++; current[owner] == perAggregate {
			ready <- owner
		}
	}
}

// watch is DefaultStatusWatcher.Watch with another filter.
func watch(ctx context.Context, client dynamic.Interface) <-chan event.Event {
	mapper := meta.NewDefaultRESTMapper([]schema.GroupVersion{widget.GroupVersion()})
	mapper.Add(widget, meta.RESTScopeNamespace)
	defaults := watcher.NewDefaultStatusWatcher(client, mapper)
	reporter := watcher.ObjectStatusReporter{
		InformerFactory: watcher.NewDynamicInformerFactory(client, time.Hour),
		Mapper:          mapper,
		StatusReader:    defaults.StatusReader,
		ClusterReader:   defaults.ClusterReader,
		Targets:         []watcher.GroupKindNamespace{{Group: widget.Group, Kind: widget.Kind}},
		ObjectFilter:    keepAll{},
		RESTScope:       meta.RESTScopeRoot,
	}
	return reporter.Start(ctx)
}

func write(ctx context.Context, client dynamic.Interface, ready <-chan types.NamespacedName, patch []byte) {
	for owner := range ready {
		api := client.Resource(aggregates).Namespace(owner.Namespace)
		_, err := api.Patch(ctx, owner.Name, types.MergePatchType, patch, metav1.PatchOptions{}, "status")
		if err != nil {
			log.Fatal(err)
		}
	}
}
