import { mount } from 'svelte';
import '../theme.css';
import Popup from './Popup.svelte';

mount(Popup, { target: document.body });
