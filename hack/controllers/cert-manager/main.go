// Runs cert-manager's own controllers for self-signed and CA issuers, against $KUBECONFIG.
// Its main package is in a module that is not published, so it cannot be a tool dependency.
package main

import (
	"context"
	"log"
	"os"
	"time"

	"github.com/cert-manager/cert-manager/pkg/controller"

	// Each of these registers a controller or a type of issuer.
	_ "github.com/cert-manager/cert-manager/pkg/controller/certificaterequests/approver"
	_ "github.com/cert-manager/cert-manager/pkg/controller/certificaterequests/ca"
	_ "github.com/cert-manager/cert-manager/pkg/controller/certificaterequests/selfsigned"
	_ "github.com/cert-manager/cert-manager/pkg/controller/certificates/issuing"
	_ "github.com/cert-manager/cert-manager/pkg/controller/certificates/keymanager"
	_ "github.com/cert-manager/cert-manager/pkg/controller/certificates/readiness"
	_ "github.com/cert-manager/cert-manager/pkg/controller/certificates/requestmanager"
	_ "github.com/cert-manager/cert-manager/pkg/controller/certificates/trigger"
	_ "github.com/cert-manager/cert-manager/pkg/controller/issuers"
	_ "github.com/cert-manager/cert-manager/pkg/issuer/ca"
	_ "github.com/cert-manager/cert-manager/pkg/issuer/selfsigned"
)

func must[T any](value T, err error) T {
	if err != nil {
		log.Fatal(err)
	}
	return value
}

func main() {
	ctx := context.Background()
	options := controller.ContextOptions{Kubeconfig: os.Getenv("KUBECONFIG")}
	// A failed request is retried after an hour by default.
	options.CertificateRequestMinimumBackoffDuration = 5 * time.Second
	options.CertificateRequestMaximumBackoffDuration = 5 * time.Second
	factory := must(controller.NewContextFactory(ctx, options))

	stopped := make(chan error)
	for _, construct := range controller.Known() {
		loop := must(construct(factory))
		go func() { stopped <- loop.Run(1, ctx) }()
	}
	shared := must(factory.Build())
	shared.SharedInformerFactory.Start(ctx.Done())
	shared.KubeSharedInformerFactory.Start(ctx.Done())
	log.Fatal(<-stopped)
}
