// A composition function that composes the objects under a composite's spec.parts, and calls each
// ready once it is Ready. A spec.refusal is returned as a fatal result.
//
// usage: function ADDRESS CERTIFICATE KEY
package main

import (
	"context"
	"log"
	"net"
	"os"

	fn "github.com/crossplane/crossplane/v2/proto/fn/v1"
	"google.golang.org/grpc"
	"google.golang.org/grpc/credentials"
)

type function struct {
	fn.UnimplementedFunctionRunnerServiceServer
}

func (*function) RunFunction(_ context.Context, request *fn.RunFunctionRequest) (*fn.RunFunctionResponse, error) {
	observed := request.GetObserved()
	spec := observed.GetComposite().GetResource().GetFields()["spec"].GetStructValue().GetFields()
	if refusal := spec["refusal"].GetStringValue(); refusal != "" {
		return &fn.RunFunctionResponse{Results: []*fn.Result{{Severity: fn.Severity_SEVERITY_FATAL, Message: refusal}}}, nil
	}
	parts := map[string]*fn.Resource{}
	for name, part := range spec["parts"].GetStructValue().GetFields() {
		parts[name] = &fn.Resource{Resource: part.GetStructValue(), Ready: readiness(observed.GetResources()[name])}
	}
	return &fn.RunFunctionResponse{Desired: &fn.State{Resources: parts}}, nil
}

func readiness(part *fn.Resource) fn.Ready {
	status := part.GetResource().GetFields()["status"].GetStructValue().GetFields()
	for _, value := range status["conditions"].GetListValue().GetValues() {
		condition := value.GetStructValue().GetFields()
		if condition["type"].GetStringValue() == "Ready" && condition["status"].GetStringValue() == "True" {
			return fn.Ready_READY_TRUE
		}
	}
	return fn.Ready_READY_FALSE
}

func main() {
	if len(os.Args) != 4 {
		log.Fatal("usage: function ADDRESS CERTIFICATE KEY")
	}
	tls, err := credentials.NewServerTLSFromFile(os.Args[2], os.Args[3])
	if err != nil {
		log.Fatal(err)
	}
	listener, err := net.Listen("tcp", os.Args[1])
	if err != nil {
		log.Fatal(err)
	}
	server := grpc.NewServer(grpc.Creds(tls))
	fn.RegisterFunctionRunnerServiceServer(server, &function{})
	log.Fatal(server.Serve(listener))
}
