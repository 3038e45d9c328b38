import { mount } from 'svelte';
import '../theme.css';
import Seen from './Seen.svelte';

mount(Seen, { target: document.body });
