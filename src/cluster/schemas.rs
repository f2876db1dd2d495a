//! Reads a custom kind's schema: from its CRD, or from the larger OpenAPI document that anyone may read.

use std::collections::BTreeMap;

use http::StatusCode;
use k8s_openapi::apiextensions_apiserver::pkg::apis::apiextensions::v1::CustomResourceDefinition;
use serde::Deserialize;

use super::{
    client::Client,
    error::Error,
    list::Query,
    resource::{Expectations, Resource},
};
use crate::{
    api::split_api_version,
    object::{CrdVersion, Object, Schema},
};

const UNREAD: Error = Error::Unusable("the kind's schema could not be read");

impl Client {
    /// Corrects what discovery has guessed from the status subresource.
    pub async fn read_schema(&self, resource: &mut Resource) -> Result<(), Error> {
        let api_version = &resource.api_version;
        let told = match self.read_crd(resource).await {
            Err(error) if error.is(StatusCode::FORBIDDEN) => {
                let kinds = self.recent_schemas.get(api_version, self.read_open_api(api_version));
                kinds.await.ok_or(UNREAD)?.get(&resource.kind).copied()
            }
            Err(error) if error.is(StatusCode::NOT_FOUND) => None,
            told => told?,
        };
        if let Some(expects) = told {
            resource.expects_status = expects;
        }
        Ok(())
    }

    async fn read_crd(&self, resource: &Resource) -> Result<Option<bool>, Error> {
        #[derive(Deserialize)]
        struct Spec {
            versions: Vec<CrdVersion>,
        }
        let (group, version) = split_api_version(&resource.api_version);
        let (query, mut told) =
            (Query::default().named(&format!("{}.{group}", resource.plural)), None);
        let each = async |crd: &Object<'_>| {
            let mut versions =
                crd.decode::<Spec>("spec").into_iter().flat_map(|spec| spec.versions);
            told = versions.find(|own| own.name == version).map(|own| own.expects_status());
        };
        self.list(&Resource::of::<CustomResourceDefinition>(false), &query, each).await?;
        Ok(told)
    }

    async fn read_open_api(&self, api_version: &str) -> Result<Expectations, Error> {
        #[derive(Deserialize)]
        struct Document {
            components: Components,
        }
        #[derive(Deserialize)]
        struct Components {
            schemas: BTreeMap<String, Schema>,
        }
        let schemas = match self.get::<Document>(&format!("/openapi/v3/apis/{api_version}")).await {
            Err(error) if error.is(StatusCode::TOO_MANY_REQUESTS) => return Err(error),
            // An aggregated server need not publish one.
            Err(Error::Refused { .. } | Error::Unusable(_)) => return Ok(Expectations::new()),
            document => document?.components.schemas.into_values(),
        };
        let told =
            |schema: Schema| Some((schema.kinds.first()?.kind.clone(), schema.expects_status()?));
        Ok(schemas.filter_map(told).collect())
    }
}
