import { consume, createContext } from '@lit/context';
import { LitElement } from 'lit';
import type { Services } from '../../services/index.ts';

export const servicesContext = createContext<Services>(Symbol('services'));

/** An element that is handed the services as it joins the page. */
export class ElementWithServices extends LitElement {
  @consume({ context: servicesContext }) protected services!: Services;
}
