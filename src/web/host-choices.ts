import { FEATURED_HOSTS, hostRow } from "../players/hosts.ts";

export const HOST_CHOICES = FEATURED_HOSTS.map((value) => ({
  value,
  label: value.charAt(0).toUpperCase() + value.slice(1),
  note: hostRow(value).description,
}));
