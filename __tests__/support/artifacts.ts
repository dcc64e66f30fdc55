export const statusIn = (service: any, name: string) =>
  JSON.parse(service.files(name).get("status.json"));
