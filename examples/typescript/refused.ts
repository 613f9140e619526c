// Mistakes that the types catch. This file is only compiled: the build fails if one gets through.
import { api } from "./client.js";

// @ts-expect-error There is no such route.
await api.POST("/v1/flip7/oods", { body: {} });

// @ts-expect-error `actions` is "give_away" or "self".
await api.POST("/v1/flip7/odds", { body: { actions: "keep" } });

// @ts-expect-error A strategy is required.
await api.POST("/v1/flip7/verify", { body: {} });

const { data } = await api.POST("/v1/flip7/odds", { body: {} });
// @ts-expect-error `stay` is null where staying is illegal.
console.log(data?.stay.value);
