/* Generated from clients/web by `make web`. Do not edit. Licences: static/licenses.md */
var e=e=>(t,n)=>{n===void 0?customElements.define(e,t):n.addInitializer(()=>{customElements.define(e,t)})},h=globalThis,ee=h.ShadowRoot&&(h.ShadyCSS===void 0||h.ShadyCSS.nativeShadow)&&`adoptedStyleSheets`in Document.prototype&&`replace`in CSSStyleSheet.prototype,ne=Symbol(),i=new WeakMap,a=class{constructor(e,t,n){if(this._$cssResult$=!0,n!==ne)throw Error("CSSResult is not constructable. Use `unsafeCSS` or `css` instead.");this.cssText=e,this.t=t}get styleSheet(){let e=this.o,t=this.t;if(ee&&e===void 0){let n=t!==void 0&&t.length===1;n&&(e=i.get(t)),e===void 0&&((this.o=e=new CSSStyleSheet).replaceSync(this.cssText),n&&i.set(t,e))}return e}toString(){return this.cssText}},o=e=>new a(typeof e==`string`?e:e+``,void 0,ne),s=(e,t)=>{if(ee)e.adoptedStyleSheets=t.map(e=>e instanceof CSSStyleSheet?e:e.styleSheet);else for(let n of t){let t=document.createElement(`style`),r=h.litNonce;r!==void 0&&t.setAttribute(`nonce`,r),t.textContent=n.cssText,e.appendChild(t)}},c=ee?e=>e:e=>e instanceof CSSStyleSheet?(e=>{let t=``;for(let n of e.cssRules)t+=n.cssText;return o(t)})(e):e,{is:l,defineProperty:u,getOwnPropertyDescriptor:d,getOwnPropertyNames:f,getOwnPropertySymbols:p,getPrototypeOf:m}=Object,t=globalThis,n=t.trustedTypes,te=n?n.emptyScript:``,r=t.reactiveElementPolyfillSupport,g=(e,t)=>e,re={toAttribute(e,t){switch(t){case Boolean:e=e?te:null;break;case Object:case Array:e=e==null?e:JSON.stringify(e)}return e},fromAttribute(e,t){let n=e;switch(t){case Boolean:n=e!==null;break;case Number:n=e===null?null:Number(e);break;case Object:case Array:try{n=JSON.parse(e)}catch{n=null}}return n}},ie=(e,t)=>!l(e,t),ae={attribute:!0,type:String,converter:re,reflect:!1,useDefault:!1,hasChanged:ie};Symbol.metadata??=Symbol(`metadata`),t.litPropertyMetadata??=new WeakMap;var oe=class extends HTMLElement{static addInitializer(e){this._$Ei(),(this.l??=[]).push(e)}static get observedAttributes(){return this.finalize(),this._$Eh&&[...this._$Eh.keys()]}static createProperty(e,t=ae){if(t.state&&(t.attribute=!1),this._$Ei(),this.prototype.hasOwnProperty(e)&&((t=Object.create(t)).wrapped=!0),this.elementProperties.set(e,t),!t.noAccessor){let n=Symbol(),r=this.getPropertyDescriptor(e,n,t);r!==void 0&&u(this.prototype,e,r)}}static getPropertyDescriptor(e,t,n){let{get:r,set:i}=d(this.prototype,e)??{get(){return this[t]},set(e){this[t]=e}};return{get:r,set(t){let a=r?.call(this);i?.call(this,t),this.requestUpdate(e,a,n)},configurable:!0,enumerable:!0}}static getPropertyOptions(e){return this.elementProperties.get(e)??ae}static _$Ei(){if(this.hasOwnProperty(g(`elementProperties`)))return;let e=m(this);e.finalize(),e.l!==void 0&&(this.l=[...e.l]),this.elementProperties=new Map(e.elementProperties)}static finalize(){if(this.hasOwnProperty(g(`finalized`)))return;if(this.finalized=!0,this._$Ei(),this.hasOwnProperty(g(`properties`))){let e=this.properties,t=[...f(e),...p(e)];for(let n of t)this.createProperty(n,e[n])}let e=this[Symbol.metadata];if(e!==null){let t=litPropertyMetadata.get(e);if(t!==void 0)for(let[e,n]of t)this.elementProperties.set(e,n)}this._$Eh=new Map;for(let[e,t]of this.elementProperties){let n=this._$Eu(e,t);n!==void 0&&this._$Eh.set(n,e)}this.elementStyles=this.finalizeStyles(this.styles)}static finalizeStyles(e){let t=[];if(Array.isArray(e)){let n=new Set(e.flat(1/0).reverse());for(let e of n)t.unshift(c(e))}else e!==void 0&&t.push(c(e));return t}static _$Eu(e,t){let n=t.attribute;return!1===n?void 0:typeof n==`string`?n:typeof e==`string`?e.toLowerCase():void 0}constructor(){super(),this._$Ep=void 0,this.isUpdatePending=!1,this.hasUpdated=!1,this._$Em=null,this._$Ev()}_$Ev(){this._$ES=new Promise(e=>this.enableUpdating=e),this._$AL=new Map,this._$E_(),this.requestUpdate(),this.constructor.l?.forEach(e=>e(this))}addController(e){(this._$EO??=new Set).add(e),this.renderRoot!==void 0&&this.isConnected&&e.hostConnected?.()}removeController(e){this._$EO?.delete(e)}_$E_(){let e=new Map,t=this.constructor.elementProperties;for(let n of t.keys())this.hasOwnProperty(n)&&(e.set(n,this[n]),delete this[n]);e.size>0&&(this._$Ep=e)}createRenderRoot(){let e=this.shadowRoot??this.attachShadow(this.constructor.shadowRootOptions);return s(e,this.constructor.elementStyles),e}connectedCallback(){this.renderRoot??=this.createRenderRoot(),this.enableUpdating(!0),this._$EO?.forEach(e=>e.hostConnected?.())}enableUpdating(e){}disconnectedCallback(){this._$EO?.forEach(e=>e.hostDisconnected?.())}attributeChangedCallback(e,t,n){this._$AK(e,n)}_$ET(e,t){let n=this.constructor.elementProperties.get(e),r=this.constructor._$Eu(e,n);if(r!==void 0&&!0===n.reflect){let i=(n.converter?.toAttribute===void 0?re:n.converter).toAttribute(t,n.type);this._$Em=e,i==null?this.removeAttribute(r):this.setAttribute(r,i),this._$Em=null}}_$AK(e,t){let n=this.constructor,r=n._$Eh.get(e);if(r!==void 0&&this._$Em!==r){let e=n.getPropertyOptions(r),i=typeof e.converter==`function`?{fromAttribute:e.converter}:e.converter?.fromAttribute===void 0?re:e.converter;this._$Em=r;let a=i.fromAttribute(t,e.type);this[r]=a??this._$Ej?.get(r)??a,this._$Em=null}}requestUpdate(e,t,n,r=!1,i){if(e!==void 0){let a=this.constructor;if(!1===r&&(i=this[e]),n??=a.getPropertyOptions(e),!((n.hasChanged??ie)(i,t)||n.useDefault&&n.reflect&&i===this._$Ej?.get(e)&&!this.hasAttribute(a._$Eu(e,n))))return;this.C(e,t,n)}!1===this.isUpdatePending&&(this._$ES=this._$EP())}C(e,t,{useDefault:n,reflect:r,wrapped:i},a){n&&!(this._$Ej??=new Map).has(e)&&(this._$Ej.set(e,a??t??this[e]),!0!==i||a!==void 0)||(this._$AL.has(e)||(this.hasUpdated||n||(t=void 0),this._$AL.set(e,t)),!0===r&&this._$Em!==e&&(this._$Eq??=new Set).add(e))}async _$EP(){this.isUpdatePending=!0;try{await this._$ES}catch(e){Promise.reject(e)}let e=this.scheduleUpdate();return e!=null&&await e,!this.isUpdatePending}scheduleUpdate(){return this.performUpdate()}performUpdate(){if(!this.isUpdatePending)return;if(!this.hasUpdated){if(this.renderRoot??=this.createRenderRoot(),this._$Ep){for(let[e,t]of this._$Ep)this[e]=t;this._$Ep=void 0}let e=this.constructor.elementProperties;if(e.size>0)for(let[t,n]of e){let{wrapped:e}=n,r=this[t];!0!==e||this._$AL.has(t)||r===void 0||this.C(t,void 0,n,r)}}let e=!1,t=this._$AL;try{(e=this.shouldUpdate(t))?(this.willUpdate(t),this._$EO?.forEach(e=>e.hostUpdate?.()),this.update(t)):this._$EM()}catch(t){throw e=!1,this._$EM(),t}e&&this._$AE(t)}willUpdate(e){}_$AE(e){this._$EO?.forEach(e=>e.hostUpdated?.()),this.hasUpdated||(this.hasUpdated=!0,this.firstUpdated(e)),this.updated(e)}_$EM(){this._$AL=new Map,this.isUpdatePending=!1}get updateComplete(){return this.getUpdateComplete()}getUpdateComplete(){return this._$ES}shouldUpdate(e){return!0}update(e){this._$Eq&&=this._$Eq.forEach(e=>this._$ET(e,this[e])),this._$EM()}updated(e){}firstUpdated(e){}};oe.elementStyles=[],oe.shadowRootOptions={mode:`open`},oe[g(`elementProperties`)]=new Map,oe[g(`finalized`)]=new Map,r?.({ReactiveElement:oe}),(t.reactiveElementVersions??=[]).push(`2.1.2`);var se={attribute:!0,type:String,converter:re,reflect:!1,hasChanged:ie},ce=(e=se,t,n)=>{let{kind:r,metadata:i}=n,a=globalThis.litPropertyMetadata.get(i);if(a===void 0&&globalThis.litPropertyMetadata.set(i,a=new Map),r===`setter`&&((e=Object.create(e)).wrapped=!0),a.set(n.name,e),r===`accessor`){let{name:r}=n;return{set(n){let i=t.get.call(this);t.set.call(this,n),this.requestUpdate(r,i,e,!0,n)},init(t){return t!==void 0&&this.C(r,void 0,e,t),t}}}if(r===`setter`){let{name:r}=n;return function(n){let i=this[r];t.call(this,n),this.requestUpdate(r,i,e,!0,n)}}throw Error(`Unsupported decorator location: `+r)};function _(e){return(t,n)=>typeof n==`object`?ce(e,t,n):((e,t,n)=>{let r=t.hasOwnProperty(n);return t.constructor.createProperty(n,e),r?Object.getOwnPropertyDescriptor(t,n):void 0})(e,t,n)}function v(e){return _({...e,state:!0,attribute:!1})}var le=(e,t,n)=>(n.configurable=!0,n.enumerable=!0,Reflect.decorate&&typeof t!=`object`&&Object.defineProperty(e,t,n),n);function ue(e,t){return(n,r,i)=>{let a=t=>t.renderRoot?.querySelector(e)??null;if(t){let{get:e,set:t}=typeof r==`object`?n:i??(()=>{let e=Symbol();return{get(){return this[e]},set(t){this[e]=t}}})();return le(n,r,{get(){let n=e.call(this);return n===void 0&&((n=a(this))!==null||this.hasUpdated)&&t.call(this,n),n}})}return le(n,r,{get(){return a(this)}})}}var de=globalThis,fe=e=>e,pe=de.trustedTypes,me=pe?pe.createPolicy(`lit-html`,{createHTML:e=>e}):void 0,he=`$lit$`,y=`lit$${Math.random().toFixed(9).slice(2)}$`,ge=`?`+y,_e=`<${ge}>`,b=document,et=()=>b.createComment(``),tt=e=>e===null||typeof e!=`object`&&typeof e!=`function`,nt=Array.isArray,rt=e=>nt(e)||typeof e?.[Symbol.iterator]==`function`,it=`[ 	
\f\r]`,at=/<(?:(!--|\/[^a-zA-Z])|(\/?[a-zA-Z][^>\s]*)|(\/?$))/g,ot=/-->/g,st=/>/g,x=RegExp(`>|${it}(?:([^\\s"'>=/]+)(${it}*=${it}*(?:[^ 	
\f\r"'\`<>=]|("|')|))|$)`,`g`),ct=/'/g,lt=/"/g,ut=/^(?:script|style|textarea|title)$/i,dt=e=>(t,...n)=>({_$litType$:e,strings:t,values:n}),S=dt(1),C=dt(2),w=Symbol.for(`lit-noChange`),T=Symbol.for(`lit-nothing`),ft=new WeakMap,E=b.createTreeWalker(b,129);function pt(e,t){if(!nt(e)||!e.hasOwnProperty(`raw`))throw Error(`invalid template strings array`);return me===void 0?t:me.createHTML(t)}var mt=(e,t)=>{let n=e.length-1,r=[],i,a=t===2?`<svg>`:t===3?`<math>`:``,o=at;for(let t=0;t<n;t++){let n=e[t],s,c,l=-1,u=0;for(;u<n.length&&(o.lastIndex=u,(c=o.exec(n))!==null);)u=o.lastIndex,o===at?c[1]===`!--`?o=ot:c[1]===void 0?c[2]===void 0?c[3]!==void 0&&(o=x):(ut.test(c[2])&&(i=RegExp(`</`+c[2],`g`)),o=x):o=st:o===x?c[0]===`>`?(o=i??at,l=-1):c[1]===void 0?l=-2:(l=o.lastIndex-c[2].length,s=c[1],o=c[3]===void 0?x:c[3]===`"`?lt:ct):o===lt||o===ct?o=x:o===ot||o===st?o=at:(o=x,i=void 0);let d=o===x&&e[t+1].startsWith(`/>`)?` `:``;a+=o===at?n+_e:l>=0?(r.push(s),n.slice(0,l)+he+n.slice(l)+y+d):n+y+(l===-2?t:d)}return[pt(e,a+(e[n]||`<?>`)+(t===2?`</svg>`:t===3?`</math>`:``)),r]},ht=class e{constructor({strings:t,_$litType$:n},r){let i;this.parts=[];let a=0,o=0,s=t.length-1,c=this.parts,[l,u]=mt(t,n);if(this.el=e.createElement(l,r),E.currentNode=this.el.content,n===2||n===3){let e=this.el.content.firstChild;e.replaceWith(...e.childNodes)}for(;(i=E.nextNode())!==null&&c.length<s;){if(i.nodeType===1){if(i.hasAttributes())for(let e of i.getAttributeNames())if(e.endsWith(he)){let t=u[o++],n=i.getAttribute(e).split(y),r=/([.?@])?(.*)/.exec(t);c.push({type:1,index:a,name:r[2],strings:n,ctor:r[1]===`.`?tn:r[1]===`?`?nn:r[1]===`@`?rn:en}),i.removeAttribute(e)}else e.startsWith(y)&&(c.push({type:6,index:a}),i.removeAttribute(e));if(ut.test(i.tagName)){let e=i.textContent.split(y),t=e.length-1;if(t>0){i.textContent=pe?pe.emptyScript:``;for(let n=0;n<t;n++)i.append(e[n],et()),E.nextNode(),c.push({type:2,index:++a});i.append(e[t],et())}}}else if(i.nodeType===8){if(i.data===ge)c.push({type:2,index:a});else{let e=-1;for(;(e=i.data.indexOf(y,e+1))!==-1;)c.push({type:7,index:a}),e+=y.length-1}}a++}}static createElement(e,t){let n=b.createElement(`template`);return n.innerHTML=e,n}};function D(e,t,n=e,r){if(t===w)return t;let i=r===void 0?n._$Cl:n._$Co?.[r],a=tt(t)?void 0:t._$litDirective$;return i?.constructor!==a&&(i?._$AO?.(!1),a===void 0?i=void 0:(i=new a(e))._$AT(e,n,r),r===void 0?n._$Cl=i:(n._$Co??=[])[r]=i),i!==void 0&&(t=D(e,i._$AS(e,t.values),i,r)),t}var gt=class{constructor(e,t){this._$AV=[],this._$AN=void 0,this._$AD=e,this._$AM=t}get parentNode(){return this._$AM.parentNode}get _$AU(){return this._$AM._$AU}u(e){let{el:{content:t},parts:n}=this._$AD,r=(e?.creationScope??b).importNode(t,!0);E.currentNode=r;let i=E.nextNode(),a=0,o=0,s=n[0];for(;s!==void 0;){if(a===s.index){let t;s.type===2?t=new _t(i,i.nextSibling,this,e):s.type===1?t=new s.ctor(i,s.name,s.strings,this,e):s.type===6&&(t=new an(i,this,e)),this._$AV.push(t),s=n[++o]}a!==s?.index&&(i=E.nextNode(),a++)}return E.currentNode=b,r}p(e){let t=0;for(let n of this._$AV)n!==void 0&&(n.strings===void 0?n._$AI(e[t]):(n._$AI(e,n,t),t+=n.strings.length-2)),t++}},_t=class e{get _$AU(){return this._$AM?._$AU??this._$Cv}constructor(e,t,n,r){this.type=2,this._$AH=T,this._$AN=void 0,this._$AA=e,this._$AB=t,this._$AM=n,this.options=r,this._$Cv=r?.isConnected??!0}get parentNode(){let e=this._$AA.parentNode,t=this._$AM;return t!==void 0&&e?.nodeType===11&&(e=t.parentNode),e}get startNode(){return this._$AA}get endNode(){return this._$AB}_$AI(e,t=this){e=D(this,e,t),tt(e)?e===T||e==null||e===``?(this._$AH!==T&&this._$AR(),this._$AH=T):e!==this._$AH&&e!==w&&this._(e):e._$litType$===void 0?e.nodeType===void 0?rt(e)?this.k(e):this._(e):this.T(e):this.$(e)}O(e){return this._$AA.parentNode.insertBefore(e,this._$AB)}T(e){this._$AH!==e&&(this._$AR(),this._$AH=this.O(e))}_(e){this._$AH!==T&&tt(this._$AH)?this._$AA.nextSibling.data=e:this.T(b.createTextNode(e)),this._$AH=e}$(e){let{values:t,_$litType$:n}=e,r=typeof n==`number`?this._$AC(e):(n.el===void 0&&(n.el=ht.createElement(pt(n.h,n.h[0]),this.options)),n);if(this._$AH?._$AD===r)this._$AH.p(t);else{let e=new gt(r,this),n=e.u(this.options);e.p(t),this.T(n),this._$AH=e}}_$AC(e){let t=ft.get(e.strings);return t===void 0&&ft.set(e.strings,t=new ht(e)),t}k(t){nt(this._$AH)||(this._$AH=[],this._$AR());let n=this._$AH,r,i=0;for(let a of t)i===n.length?n.push(r=new e(this.O(et()),this.O(et()),this,this.options)):r=n[i],r._$AI(a),i++;i<n.length&&(this._$AR(r&&r._$AB.nextSibling,i),n.length=i)}_$AR(e=this._$AA.nextSibling,t){for(this._$AP?.(!1,!0,t);e!==this._$AB;){let t=fe(e).nextSibling;fe(e).remove(),e=t}}setConnected(e){this._$AM===void 0&&(this._$Cv=e,this._$AP?.(e))}},en=class{get tagName(){return this.element.tagName}get _$AU(){return this._$AM._$AU}constructor(e,t,n,r,i){this.type=1,this._$AH=T,this._$AN=void 0,this.element=e,this.name=t,this._$AM=r,this.options=i,n.length>2||n[0]!==``||n[1]!==``?(this._$AH=Array(n.length-1).fill(new String),this.strings=n):this._$AH=T}_$AI(e,t=this,n,r){let i=this.strings,a=!1;if(i===void 0)e=D(this,e,t,0),(a=!tt(e)||e!==this._$AH&&e!==w)&&(this._$AH=e);else{let r=e,o,s;for(e=i[0],o=0;o<i.length-1;o++)(s=D(this,r[n+o],t,o))===w&&(s=this._$AH[o]),a||=!tt(s)||s!==this._$AH[o],s===T?e=T:e!==T&&(e+=(s??``)+i[o+1]),this._$AH[o]=s}a&&!r&&this.j(e)}j(e){e===T?this.element.removeAttribute(this.name):this.element.setAttribute(this.name,e??``)}},tn=class extends en{constructor(){super(...arguments),this.type=3}j(e){this.element[this.name]=e===T?void 0:e}},nn=class extends en{constructor(){super(...arguments),this.type=4}j(e){this.element.toggleAttribute(this.name,!!e&&e!==T)}},rn=class extends en{constructor(e,t,n,r,i){super(e,t,n,r,i),this.type=5}_$AI(e,t=this){if((e=D(this,e,t,0)??T)===w)return;let n=this._$AH,r=e===T&&n!==T||e.capture!==n.capture||e.once!==n.once||e.passive!==n.passive,i=e!==T&&(n===T||r);r&&this.element.removeEventListener(this.name,this,n),i&&this.element.addEventListener(this.name,this,e),this._$AH=e}handleEvent(e){typeof this._$AH==`function`?this._$AH.call(this.options?.host??this.element,e):this._$AH.handleEvent(e)}},an=class{constructor(e,t,n){this.element=e,this.type=6,this._$AN=void 0,this._$AM=t,this.options=n}get _$AU(){return this._$AM._$AU}_$AI(e){D(this,e)}},on={M:he,P:y,A:ge,C:1,L:mt,R:gt,D:rt,V:D,I:_t,H:en,N:nn,U:rn,B:tn,F:an};(0,de.litHtmlPolyfillSupport)?.(ht,_t),(de.litHtmlVersions??=[]).push(`3.3.3`);var sn=(e,t,n)=>{let r=n?.renderBefore??t,i=r._$litPart$;if(i===void 0){let e=n?.renderBefore??null;r._$litPart$=i=new _t(t.insertBefore(et(),e),e,void 0,n??{})}return i._$AI(e),i},cn=globalThis,ln=class extends oe{constructor(){super(...arguments),this.renderOptions={host:this},this._$Do=void 0}createRenderRoot(){let e=super.createRenderRoot();return this.renderOptions.renderBefore??=e.firstChild,e}update(e){let t=this.render();this.hasUpdated||(this.renderOptions.isConnected=this.isConnected),super.update(e),this._$Do=sn(t,this.renderRoot,this.renderOptions)}connectedCallback(){super.connectedCallback(),this._$Do?.setConnected(!0)}disconnectedCallback(){super.disconnectedCallback(),this._$Do?.setConnected(!1)}render(){return w}};ln._$litElement$=!0,ln.finalized=!0,cn.litElementHydrateSupport?.({LitElement:ln}),(0,cn.litElementPolyfillSupport)?.({LitElement:ln}),(cn.litElementVersions??=[]).push(`4.2.2`);var un=class extends ln{createRenderRoot(){return this.style.display=`contents`,this}};async function dn(e){for(;;){let t=[e,...e.querySelectorAll(`*`)].filter(e=>e instanceof ln&&e.isConnected&&e.isUpdatePending);if(t.length===0)return;await Promise.all(t.map(e=>e.updateComplete))}}var fn=class extends un{constructor(e){super(),this.context=e}};async function pn(e,...t){return await e.load(...t),e}var{I:mn}=on,hn=e=>e,gn=e=>e.strings===void 0,_n=()=>document.createComment(``),er=(e,t,n)=>{let r=e._$AA.parentNode,i=t===void 0?e._$AB:t._$AA;if(n===void 0)n=new mn(r.insertBefore(_n(),i),r.insertBefore(_n(),i),e,e.options);else{let t=n._$AB.nextSibling,a=n._$AM,o=a!==e;if(o){let t;n._$AQ?.(e),n._$AM=e,n._$AP!==void 0&&(t=e._$AU)!==a._$AU&&n._$AP(t)}if(t!==i||o){let e=n._$AA;for(;e!==t;){let t=hn(e).nextSibling;hn(r).insertBefore(e,i),e=t}}}return n},O=(e,t,n=e)=>(e._$AI(t,n),e),tr={},nr=(e,t=tr)=>e._$AH=t,rr=e=>{e._$AR(),e._$AA.remove()},k={ATTRIBUTE:1,CHILD:2,PROPERTY:3,BOOLEAN_ATTRIBUTE:4,EVENT:5,ELEMENT:6},ir=e=>(...t)=>({_$litDirective$:e,values:t}),ar=class{constructor(e){}get _$AU(){return this._$AM._$AU}_$AT(e,t,n){this._$Ct=e,this._$AM=t,this._$Ci=n}_$AS(e,t){return this.update(e,t)}update(e,t){return this.render(...t)}},or=(e,t)=>{let n=e._$AN;if(n===void 0)return!1;for(let e of n)e._$AO?.(t,!1),or(e,t);return!0},sr=e=>{let t,n;do{if((t=e._$AM)===void 0)break;(n=t._$AN).delete(e),e=t}while(n?.size===0)},cr=e=>{for(let t;t=e._$AM;e=t){let n=t._$AN;if(n===void 0)t._$AN=n=new Set;else if(n.has(e))break;n.add(e),dr(t)}};function lr(e){this._$AN===void 0?this._$AM=e:(sr(this),this._$AM=e,cr(this))}function ur(e,t=!1,n=0){let r=this._$AH,i=this._$AN;if(i!==void 0&&i.size!==0){if(t){if(Array.isArray(r))for(let e=n;e<r.length;e++)or(r[e],!1),sr(r[e]);else r!=null&&(or(r,!1),sr(r))}else or(this,e)}}var dr=e=>{e.type==k.CHILD&&(e._$AP??=ur,e._$AQ??=lr)},fr=class extends ar{constructor(){super(...arguments),this._$AN=void 0}_$AT(e,t,n){super._$AT(e,t,n),cr(this),this.isConnected=e._$AU}_$AO(e,t=!0){e!==this.isConnected&&(this.isConnected=e,e?this.reconnected?.():this.disconnected?.()),t&&(or(this,e),sr(this))}setValue(e){if(gn(this._$Ct))this._$Ct._$AI(e,this);else{let t=[...this._$Ct._$AH];t[this._$Ci]=e,this._$Ct._$AI(t,this,0)}}disconnected(){}reconnected(){}},pr=()=>new mr,mr=class{},hr=new WeakMap,gr=ir(class extends fr{render(e){return T}update(e,[t]){let n=t!==this.G;return n&&this.rt(void 0),(n||this.lt!==this.ct)&&(this.G=t,this.ht=e.options?.host,this.rt(this.ct=e.element)),T}rt(e){if(this.G!==void 0){if(this.isConnected||(e=void 0),typeof this.G==`function`){let t=this.ht??globalThis,n=hr.get(t);n===void 0&&(n=new WeakMap,hr.set(t,n)),n.get(this.G)!==void 0&&this.G.call(this.ht,void 0),n.set(this.G,e),e!==void 0&&this.G.call(this.ht,e)}else this.G.value=e}}get lt(){return typeof this.G==`function`?hr.get(this.ht??globalThis)?.get(this.G):this.G?.value}disconnected(){this.lt===this.ct&&this.rt(void 0)}reconnected(){this.rt(this.ct)}}),_r=864e5,ei=/(\d{4})-(?:W(\d\d)|(\d\d)(?:-(\d\d))?)$/,ti=/^(challenge:daily-.+-|(?!challenge:|series:)[^:]+:)\d{4}-/,A=e=>/^daily-.*(\d{4}-\d\d-\d\d)$/.exec(e??``)?.[1]??null;function ni(e){return ti.test(e)?ri(e):null}function ri(e){let t=ei.exec(e);if(!t)return null;let[n=0,r,i=0,a]=t.slice(1).map(Number);return r?{kind:`week`,first:ii(ai(new Date(Date.UTC(n,0,4))),7*(r-1))}:{kind:a?`day`:`month`,first:new Date(Date.UTC(n,i-1,a||1))}}var ii=(e,t)=>new Date(e.getTime()+t*_r),ai=e=>ii(e,-((e.getUTCDay()+6)%7)),j=({root:e},...t)=>new URL(`go/${t.map(e=>encodeURIComponent(e).replaceAll(`%3A`,`:`)).join(`/`)}`,e).href;function oi(e,t,n,r){let{words:i,server:a,session:o}=e,{t:s}=i,c=a.table(t.table),l=A(t.challenge_id),u=l&&t.counted&&n?.status!==`closed`&&o.player?.streak.current,d=({points:e})=>e<=0?`⬜`:e>=(c.points.flush??0)?`🟩`:`🟨`,f=e=>({tiles:t.lines.filter(t=>t.kind===e).map(d).join(``)}),p=[[s(`share-title`,{site:a.service?.name??``,mode:l?`daily`:t.mode,name:l??(n?i.challenge(n):``)}).trim()],[s(`share-score`,{count:t.score,...i.aboutTable(c)}),i.verdict(t)],[r&&s(`share-rank`,{rank:r.rank,total:r.total}),u&&s(`streak`,{count:u})],[s(`share-rows`,f(`row`))],[s(`share-columns`,f(`column`))],[t.challenge_id?j(e.client,`challenge`,t.challenge_id):j(e.client,`replay`,t.id)]].map(e=>e.filter(Boolean).join(` · `)).filter(Boolean);si(e,s(`share-result`),p.join(`
`))}function si(e,t,n,r){e.sheets.open(t,()=>[r?S`<p class="muted">${r}</p>`:T,ci(e,n)])}function ci({words:{t:e},notify:t},n){let r=pr(),i=()=>navigator.share({text:n}).catch(()=>void 0),a=`canShare`in navigator&&navigator.canShare({text:n});return S`
<textarea
${gr(r)}
readonly
translate="no"
rows=${n.split(`
`).length+2}
aria-label=${e(`share-text`)}
.value=${n}
></textarea>
<div class="buttons">
<button class="primary" @click=${async function(){try{await navigator.clipboard.writeText(n),t(e(`share-copied`))}catch{r.value?.select(),t(e(`share-selected`))}}}>${e(`share-copy`)}</button>
${a?S`<button @click=${i}>${e(`share-send`)}</button>`:T}
</div>
`}var li=[...`23456789TJQKA`].flatMap(e=>[...`CDHS`].map(t=>e+t)),ui=`poker-squares-seen`;function di(e,{placements:t,seen:n}={}){let{algorithm:r,seed:i}=e.deal,{commitment:a=e.deal.commitment,since:o=null}=n??{},s={fault:null,commitment:a,since:o,cards:[]};if(a!==e.deal.commitment)return{...s,status:`failed`,fault:`commitment`};if(i===null)return{...s,status:`sealed`};if(r!==`sha256-sort-v1`)return{...s,status:`unknown_algorithm`};if(ta(i)!==a)return{...s,status:`failed`,fault:`seed`};let c=li.map(e=>ta(`${i}:${e}`)+e).sort().slice(0,25).map(e=>e.slice(-2)),l=c.map((e,t)=>`${t}:${e}`),u=e.grid.flat().filter(e=>e!==null);return String(u.sort())===String(c.slice(0,e.turn).sort())&&[...n?.cards??[],...pi(e)].every(e=>l.includes(e))&&(t??[]).every(({turn:t,card:n,row:r,col:i})=>n===c[t]&&n===e.grid[r]?.[i])?{...s,cards:c,status:o===null?`consistent`:`verified`}:{...s,cards:c,status:`failed`,fault:`cards`}}var fi=class{#e;constructor(e){this.#e=e}recall(e){return this.#t().get(e)}note(e){let t=this.#t(),n=e.status===`active`?e.turn:null,r=t.get(e.id)??{commitment:e.deal.commitment,since:n,cards:[]};t.delete(e.id),t.set(e.id,{...r,cards:[...new Set([...r.cards,...pi(e)])]});try{this.#e.setItem(ui,JSON.stringify([...t].slice(-200)))}catch{}}#t(){try{return new Map(JSON.parse(this.#e.getItem(ui)??`[]`))}catch{return new Map}}};function pi({turn:e,next_card:t}){return t?[`${e}:${t}`]:[]}var mi=Array.from({length:310},(e,t)=>t+2),hi=mi.filter(e=>mi.every(t=>t>=e||e%t)),gi=e=>e%1*2**32|0,_i=hi.slice(0,8).map(e=>gi(Math.sqrt(e))),ea=hi.map(e=>gi(Math.cbrt(e))),M=(e,t)=>e>>>t|e<<32-t;function ta(e){let t=new TextEncoder().encode(e),n=new Uint8Array(Math.ceil((t.length+9)/64)*64);n.set([...t,128]);let r=new DataView(n.buffer);r.setUint32(n.length-4,t.length*8);let i=_i;for(let e=0;e<n.length;e+=64){let t=Array.from({length:16},(t,n)=>r.getInt32(e+4*n));for(let e=16;e<64;e++){let[n,r]=[t[e-15],t[e-2]],i=(M(n,7)^M(n,18)^n>>>3)+(M(r,17)^M(r,19)^r>>>10);t.push(t[e-16]+t[e-7]+i|0)}let n=t.reduce(([e,t,n,r,i,a,o,s],c,l)=>{let u=(M(i,6)^M(i,11)^M(i,25))+(i&a^~i&o),d=(M(e,2)^M(e,13)^M(e,22))+(e&t^e&n^t&n),f=s+u+ea[l]+c;return[f+d|0,e,t,n,r+f|0,i,a,o]},i);i=i.map((e,t)=>e+n[t]|0)}return i.map(e=>(e>>>0).toString(16).padStart(8,`0`)).join(``)}var na=[502,503,504],ra=[301,302,303,307,308],N=class extends Error{constructor({code:e,detail:t,status:n=0,retryAfter:r=0,cause:i}){super(t,{cause:i}),this.name=`ApiError`,this.code=e,this.status=n,this.retryAfter=r,this.repeated=!1}},ia=class{#e;#t={outages:new Set,clockOffset:0};constructor({signal:e=new AbortController().signal,timeout:t=1e4,retryFor:n=3e4,...r}){this.#e={...r,retryFor:n},this.signal=e,this.timeout=t,this.token=()=>r.token()?.trim()||void 0}shareLinkOf(e){this.#t=e.#t}now(){return Date.now()+this.#t.clockOffset}url(e){let t=new URL(this.#e.baseUrl,globalThis.location?.href);if(!t.protocol.startsWith(`http`))throw TypeError(`${t} must start with http:// or https://.`);return new URL(t.origin+t.pathname.replace(/\/+$/,``)+e)}get isUp(){return this.#t.outages.size===0}setReached(e,t){let{outages:n}=this.#t,r=this.isUp;t?n.delete(e):n.add(e),r!==this.isUp&&this.#e.onConnection?.(!r)}pause(e,t=0,n=4e3){let r=Math.min(250*2**e,n)*(.75+Math.random()/2);return new Promise(e=>{let n=()=>void setTimeout(i,t),i=()=>{clearTimeout(a),globalThis.removeEventListener?.(`online`,n),this.signal.removeEventListener(`abort`,i),e()},a=setTimeout(i,this.signal.aborted?0:Math.max(r,t));this.signal.addEventListener(`abort`,i),globalThis.addEventListener?.(`online`,n)})}async send(e,t={}){let n=this.#n(e,t),r=Date.now()+this.#e.retryFor,i=!1;try{for(let t=0;;t++){this.signal.throwIfAborted();let{error:a,answer:o}=await this.#r(n);if(this.signal.throwIfAborted(),!a)return o;a.repeated=i;let s=a.code===`unreachable`||na.includes(a.status);if(!(a.status===429&&this.#e.waitWhenLimited)&&(!s||e.once||Date.now()>=r))throw a;i||=s,this.setReached(n,!s),await this.pause(t,a.retryAfter*1e3)}}finally{this.setReached(n,!0)}}#n(e,{idempotencyKey:t,...n}){if(/\/\.{0,2}(\/|$)/.test(e.path))throw new N({code:`invalid_request`,detail:`An id is missing from ${e.path}.`});let r=this.url(e.path);for(let t of e.body?e.query??[]:Object.keys(n))(n[t]??null)!==null&&r.searchParams.set(t,n[t]),delete n[t];let i=new Headers,a=!e.anonymous&&this.token();if(a&&!/^[ -~]+$/.test(a))throw new N({code:`unauthenticated`,detail:`That token has a character that no token has.`});a&&i.set(`Authorization`,`Bearer ${a}`),e.body&&i.set(`Content-Type`,`application/json`),e.keyed&&i.set(`Idempotency-Key`,t??crypto.getRandomValues(new Uint32Array(4)).join(`-`));let o=e.body?JSON.stringify(n):void 0,s=a||e.method!==`GET`?`manual`:`follow`;return{url:r,method:e.method,headers:i,body:o,redirect:s}}async#r({url:e,...t}){let n=new AbortController,r=()=>n.abort(),i=setTimeout(r,this.timeout+Number(e.searchParams.get(`wait`))*1e3);this.signal.addEventListener(`abort`,r);try{let r=Date.now(),i=await fetch(e,{...t,signal:n.signal}),{ok:a,status:o,headers:s}=i,c=await sa(i);if(i.type===`opaqueredirect`||ra.includes(o))return{error:oa(e,i)};if(this.#i(Date.parse(s.get(`Date`)??``),r),a)return{answer:c};let{code:l=na.includes(o)?`unavailable`:`unexpected_answer`}=c??{};return{error:new N({code:l,detail:c?.detail??`The server answered ${o}.`,status:o,retryAfter:Number(s.get(`Retry-After`))||0})}}catch(t){let n=`No answer from ${e.origin}.`;return{error:aa(e,t.cause)??new N({code:`unreachable`,detail:n,cause:t})}}finally{clearTimeout(i),this.signal.removeEventListener(`abort`,r)}}#i(e,t){e&&(this.#t.clockOffset=Math.max(e-Date.now(),Math.min(this.#t.clockOffset,e-t)))}};function aa(e,t){return/CERT|LEAF_SIGNATURE/.test(t?.code)?new N({code:`bad_certificate`,detail:`The certificate of ${e.host} is not trusted: ${t.message}. If it is from your own authority, name that one's file in NODE_EXTRA_CA_CERTS.`,cause:t}):void 0}function oa(e,{status:t,headers:n}){let r=n.get(`Location`)??`another address`;return new N({code:`unexpected_answer`,detail:`${e.origin} redirects to ${r}. Set baseUrl to the server's own address.`,status:t})}async function sa(e){let t=e.headers.get(`Content-Type`)??``;if(e.status!==204){if(t.includes(`json`))return e.json();if(e.ok&&t.includes(`html`))throw Error(`A web page answered, such as a network's sign-in.`);return t.startsWith(`text/`)?e.text():new Uint8Array(await e.arrayBuffer())}}var ca=[`wrong_turn`,`square_taken`,`game_over`,`card_not_called`],la=class{#e;#t;#n;#r=new AbortController;#i=0;#a=0;#o;#s;#c;constructor(e,t,n){this.#e=e.with({signal:this.#r.signal}),this.#t=t,this.#n=n,e.witness(t),this.#m()}get game(){return this.#t}async place(e,t,{shown:n=this.#t,signal:r}={}){let i=this.#e.with({signal:r});try{return await this.#l(i.placeCard(n.id,{turn:n.turn,row:e,col:t}))}catch(e){throw e instanceof N&&ca.includes(e.code)?ua(e,n,await this.#u(i)):e}}changeTable(e,{signal:t}={}){return this.#l(this.#e.with({signal:t}).changeTable(this.#t.id,{table:e}))}async abandon({shown:e=this.#t,signal:t}={}){let n=this.#e.with({signal:t});try{await this.#l(n.abandonGame(e.id,{turn:e.turn}).then(e=>({game:e})))}catch(t){throw t instanceof N&&t.code===`wrong_turn`?ua(t,e,await this.#u(n)):t}return this.#t}async*turns(){for(;this.#t.status===`active`;)this.#t.next_card?yield this.#t:await this.#f()}refresh(){return this.#u(this.#e)}checkDeal(){return this.#e.checkDeal(this.#t)}close(){this.#r.abort()}async#l(e){let[t,n]=[this.#t,this.#i],r=await e;return this.#d(r.game,t,n)?this.#_(r):n===this.#i&&da(r.game,this.#t)||await this.refresh(),r}async#u(e){for(;;){let[t,n]=[this.#t,this.#i],r=await e.getGame(t.id);if(this.#d(r,t,n))return this.#_({game:r}),this.#t}}#d(e,t,n){return t===this.#t||n===this.#i&&da(this.#t,e)}#f(){let{signal:e}=this.#e;return new Promise((t,n)=>{let r=()=>n(e.reason);if(this.#c)return n(this.#c);e.throwIfAborted(),e.addEventListener(`abort`,r),this.#s=()=>t(e.removeEventListener(`abort`,r))})}#p(e){this.#c=e,this.#s?.(),(this.#n.onError??console.error)(e)}#m(){this.#o?.(),this.#t.status===`active`&&this.#n.watch!==!1&&(this.#o=this.#e.watch(`/v1/games/${encodeURIComponent(this.#t.id)}/socket`,{hello:!0,onMessage:e=>[`snapshot`,`placed`].includes(e.type)&&this.#h(e),poll:e=>this.#u(e),onError:e=>this.#p(e)}))}#h(e){da(this.#t,e.game)?this.#_(e):e.type!==`snapshot`&&da(e.game,this.#t)||this.#g()}async#g(){if(!this.#a++)try{for(let e=0;e<this.#a;)e=this.#a,await this.#u(this.#e.with({retryFor:1/0,waitWhenLimited:!0}))}catch(e){if(e instanceof N)this.#p(e);else if(!this.#e.signal.aborted)throw e}finally{this.#a=0}}#_({game:e,placement:t,scored:n}){let r=this.#t;if(JSON.stringify(e)===JSON.stringify(r))return;let i=fa(r,e);this.#t=e,this.#e.witness(e),this.#s?.(),i&&this.#i++,(i||e.status!==`active`)&&this.#m();let a=t?.turn===e.turn-1&&e.turn!==r.turn;this.#n.onChange?.(e,{before:r,lost:i,...a&&{placement:t,scored:n}})}};function ua(e,t,n){let{status:r}=e;return fa(t,n)?new N({code:`turn_lost`,detail:`The server lost the last cards.`,status:r,cause:e}):n.turn>t.turn||n.status!==t.status?new N({code:`overtaken`,detail:`The game has moved on elsewhere.`,status:r,cause:e}):e}function da(e,t){let n=t.grid.flat();return e.grid.flat().every((e,t)=>e===null||e===n[t])?e.status===`active`?t.turn>e.turn||t.status!==`active`||t.table===e.table&&(!e.next_card||!!t.next_card):t.status===e.status&&t.turn===e.turn&&(!e.deal.seed||!!t.deal.seed):!1}function fa(e,t){return!da({...e,table:t.table},t)}var P=encodeURIComponent,pa=class{#e;constructor(e){this.#e=e}createGuest(e){return this.#e({method:`POST`,path:`/v1/players`,body:!0,anonymous:!0},e)}getMe(){return this.#e({method:`GET`,path:`/v1/me`})}updateMe(e){return this.#e({method:`PATCH`,path:`/v1/me`,body:!0},e)}revokeToken(){return this.#e({method:`DELETE`,path:`/v1/me/tokens/current`})}getPlayer(e){return this.#e({method:`GET`,path:`/v1/players/${P(e)}`})}getProgress(e){return this.#e({method:`GET`,path:`/v1/me/progress`},e)}getService(){return this.#e({method:`GET`,path:`/v1/service`,anonymous:!0})}signIn(e){return this.#e({method:`POST`,path:`/v1/sign-ins`,body:!0,keyed:!0},e)}startGame(e){return this.#e({method:`POST`,path:`/v1/games`,body:!0,keyed:!0},e)}placeCard(e,t){return this.#e({method:`POST`,path:`/v1/games/${P(e)}/placements`,body:!0},t)}listPlacements(e){return this.#e({method:`GET`,path:`/v1/games/${P(e)}/placements`})}getGame(e){return this.#e({method:`GET`,path:`/v1/games/${P(e)}`})}listMyGames(e){return this.#e({method:`GET`,path:`/v1/me/games`},e)}changeTable(e,t){return this.#e({method:`PUT`,path:`/v1/games/${P(e)}/table`,body:!0},t)}abandonGame(e,t){return this.#e({method:`POST`,path:`/v1/games/${P(e)}/abandon`,body:!0},t)}getHint(e){return this.#e({method:`GET`,path:`/v1/games/${P(e)}/hint`})}getReview(e){return this.#e({method:`GET`,path:`/v1/games/${P(e)}/review`})}listTables(e){return this.#e({method:`GET`,path:`/v1/tables`,anonymous:!0},e)}getTable(e){return this.#e({method:`GET`,path:`/v1/tables/${P(e)}`,anonymous:!0})}getLeaderboard(e,t){return this.#e({method:`GET`,path:`/v1/leaderboards/${P(e)}`},t)}getChallenge(e){return this.#e({method:`GET`,path:`/v1/challenges/${P(e)}`})}enterChallenge(e){return this.#e({method:`POST`,path:`/v1/challenges/${P(e)}/games`})}getRound(e){return this.#e({method:`GET`,path:`/v1/challenges/${P(e)}/round`,anonymous:!0})}getSeries(e){return this.#e({method:`GET`,path:`/v1/series/${P(e)}`})}listEvents(e){return this.#e({method:`GET`,path:`/v1/admin/events`},e)}},ma=2e4,ha=1e3,ga=6e4,_a=4,eo=1e3,to=new Map([[4400,`invalid_request`],[4401,`unauthenticated`],[4403,`forbidden`],[4404,`not_found`]]);async function no(e,t,n,{hello:r,onMessage:i,isLate:a,onError:o},s){let c=e.url(n);c.protocol=c.protocol.replace(`http`,`ws`);let l=0,u,d=()=>u??=s(),f=setTimeout(d,ha),p=()=>{clearTimeout(f),u?.(),u=void 0};for(;!e.signal.aborted;){let n=0,{code:s,problem:f,cause:m}=await ro(e,t,c,r,e=>{let t=e.type!==`heartbeat`;t&&n++,!n||t&&u&&a?.(e,n===1)||(l=0,p(),t&&i(e))});if(s===eo&&n||e.signal.aborted)break;let h=to.get(s),ee=h?new N(f??{code:h,detail:`The socket closed with ${s}.`}):aa(c,m);if(ee)return p(),o(ee);d(),e.isUp||(l=Math.min(l,_a)),await e.pause(l++,0,ga)}p()}async function ro(e,t,n,r,i){let a;try{a=new t(n.href)}catch(e){return{code:0,cause:e}}return new Promise(t=>{let n,o=Date.now()+e.timeout,s=setInterval(()=>Date.now()>o&&c(),1e3),c=()=>l(0),l=(r,i)=>{clearInterval(s),e.signal.removeEventListener(`abort`,c),globalThis.removeEventListener?.(`offline`,c),a.onopen=a.onmessage=a.onclose=null,a.onerror=()=>{},a.close(),t({code:r,problem:n,cause:i})};e.signal.addEventListener(`abort`,c),globalThis.addEventListener?.(`offline`,c),a.onopen=()=>r&&a.send(JSON.stringify({type:`hello`,token:e.token()})),a.onerror=e=>l(0,e.error),a.onclose=({code:e})=>l(e),a.onmessage=({data:t})=>{o=Date.now()+ma+e.timeout;let r=JSON.parse(t);r.type===`error`?n=r:i(r)}})}async function io(e,t,n){let r=0;for(;!e.signal.aborted;){try{await t(),r=0}catch(t){if(e.signal.aborted)break;if(!(t instanceof N))setTimeout(()=>{throw t});else if(ao(t))r++;else{n(t);break}}e.setReached(t,!r),await e.pause(r,ha)}e.setReached(t,!0)}function ao({code:e,status:t}){return t>=(e===`unexpected_answer`?400:500)}var oo=`poker-squares-token`,so=class e extends pa{#e;#t;#n;constructor(e){let t=e.storage??function(){let e=new Map;return{getItem:t=>e.get(t)??null,setItem:(t,n)=>void e.set(t,n)}}(),{token:n=()=>t.getItem(oo),WebSocket:r=globalThis.WebSocket}=e,i=new ia({...e,token:typeof n==`function`?n:()=>n});super((e,t)=>i.send(e,t)),this.#e={...e,storage:t,WebSocket:r},this.#t=i,this.#n=new fi(t)}with(t){let n=function(e){if(AbortSignal.any)return AbortSignal.any(e);if(e.length===1)return e[0];let t=new AbortController;for(let n of e)n.aborted&&t.abort(n.reason),n.addEventListener(`abort`,()=>t.abort(n.reason),{signal:t.signal});return t.signal}([this.#e.signal,t.signal].filter(e=>!!e)),r=new e({...this.#e,...t,signal:n});return t.baseUrl||r.#t.shareLinkOf(this.#t),r}get signal(){return this.#t.signal}now(){return this.#t.now()}async ensurePlayer(e){if(this.#t.token())return;if(this.#e.token!==void 0)throw TypeError("The `token` option gave no token.");let{token:t}=await this.createGuest(e);this.#t.token()||this.#e.storage.setItem(oo,t)}async useLink(e,t){let n=await this.signIn({code:e,...t});return this.#e.token===void 0&&this.#e.storage.setItem(oo,n.token),n}async resume(e){await this.ensurePlayer();let{games:t}=await this.listMyGames({status:`active`,limit:1});return this.follow(t[0]??await this.startGame(),e)}follow(e,t={}){return new la(this,e,t)}watchLeaderboard(e,{limit:t=10,onChange:n,onError:r}){return this.watch(`/v1/leaderboards/${encodeURIComponent(e)}/socket?limit=${t}`,{...co(`leaderboard`,n=>n.with({token:null}).getLeaderboard(e,{limit:t}),n),onError:r})}watchRound(e,{onChange:t,onError:n}){let r=this.watch(`/v1/challenges/${encodeURIComponent(e)}/socket`,{...co(`round`,t=>t.getRound(e),e=>{e.status===`closed`&&r(),t(e)},(e,t)=>e.status===`closed`?1:(e.turn??-1)-(t.turn??-1)),onError:n});return r}async*followEvents({after:e}={}){let t=this.with({retryFor:1/0});for(;;){let{events:n,cursor:r}=await t.listEvents({after:e,limit:1,wait:25});e=r;for(let e of n)yield{event:e,cursor:r}}}watch(e,{poll:t=e=>e.getService(),onError:n=console.error,...r}){let i=new AbortController,a=this.with({signal:i.signal,retryFor:1/0,waitWhenLimited:!0}),o=e=>{i.abort(),n(e)},s=()=>{let e=new AbortController,n=a.with({signal:e.signal});return io(n.#t,()=>t(n),o),()=>e.abort()},{WebSocket:c}=this.#e;return c?no(a.#t,c,e,{...r,onError:o},s):s(),()=>i.abort()}witness(e){this.#n.note(e)}checkDeal(e,t){return di(e,{placements:t,seen:this.#n.recall(e.id)})}};function co(e,t,n,r=()=>0){let i=``,a,o=e=>{let t=i;(i=JSON.stringify(e))!==t&&n(e)};return{poll:async e=>o(a=await t(e)),onMessage(t){a=void 0,t.type===e&&o(t[e])},isLate(t,n){if(!a||t.type!==e)return!1;let o=r(t[e],a);return o?o<0:n&&JSON.stringify(t[e])!==i}}}var lo=class extends Error{},uo=class extends Error{},F=(e,...t)=>e instanceof N&&t.includes(e.code),fo=e=>e instanceof DOMException&&e.name===`AbortError`,I=(...e)=>t=>{if(F(t,...e))return null;throw t},po=e=>t=>{throw F(t,`invalid_request`)?new lo(e):t},mo=(e,t)=>e!==`tabindex`&&t.some(t=>t.startsWith(e.slice(0,3))),L=class extends Error{constructor(e,t,n=``){super(`${t}: ${e}`),this.problem=e,this.attribute=t,this.value=n}};function ho(e,t,n){let r=String(n??``).trim();if(!r&&e.getAttribute(t)?.trim()===``)throw new L(`value`,t);return r||null}function go(e,t,n){return ho(e,t,n)?.replace(/^["'“”„‘’″]+|["'“”„‘’″]+$/g,``)??null}var _o=(e,t)=>n=>{throw F(n,`not_found`,`invalid_request`)?new L(`not-found`,e,t):n};function es(e,t){for(let n of e.getAttributeNames())if(!t.includes(n)&&mo(n,t))throw new L(`unknown`,n)}var ts=`card = { $rank } of { $suit }
card-rank =
    { $rank ->
        [T] 10
        [J] jack
        [Q] queen
        [K] king
        [A] ace
       *[other] { $rank }
    }
card-suit =
    { $suit ->
        [C] clubs
        [D] diamonds
        [H] hearts
       *[S] spades
    }
card-count =
    { $count ->
        [one] { $count } card
       *[other] { $count } cards
    }
square = row { $row }, column { $column }
square-label = { $square }: { $content }
square-empty = empty
square-just-placed = just placed
square-best-said = the best square
square-best = Best
square-wait = Wait
square-taken = That square is taken.
square-too-early = Not placed. Wait for the next card.
grid-label = Cards
hand =
    { $hand ->
        [royal_flush] Royal flush
        [straight_flush] Straight flush
        [four_of_a_kind] Four of a kind
        [full_house] Full house
        [flush] Flush
        [straight] Straight
        [three_of_a_kind] Three of a kind
        [two_pair] Two pair
        [pair] Pair
       *[high_card] No hand
    }
hand-short =
    { $hand ->
        [royal_flush] Royal flush
        [straight_flush] Straight flush
        [four_of_a_kind] Four of a kind
        [full_house] Full house
        [flush] Flush
        [straight] Straight
        [three_of_a_kind] Three of a kind
        [two_pair] Two pair
        [pair] Pair
       *[high_card] No hand
    }
line =
    { $kind ->
        [row] Row
       *[column] Column
    } { $number }: { $hand }, { $points ->
        [one] { $points } point
       *[other] { $points } points
    }
table = Table
table-name =
    { $tableId ->
        [american] American
        [english] English
       *[other] { $table }
    }
table-scoring = { $table } scoring
table-next = { $table } next
table-choose = Scoring table
table-applies-now = { $table } scoring applies now.
table-applies-next = { $table } scoring applies from your next game.
table-stays = Staying with { $table } scoring.
table-kept-by-challenge = A challenge keeps its table.
grade =
    { $grade ->
        [good] Good
        [excellent] Excellent
        [casual_win] Casual win
       *[other] { $name }
    }
verdict-won = Won
mode =
    { $mode ->
        [ranked] Ranked
        [practice] Practice
        [daily] Daily
        [live] Live
       *[challenge] Challenge
    }
game-title =
    { $mode ->
        [ranked] Ranked game
        [practice] Practice game
        [daily] Daily game
        [live] Live game
       *[challenge] Challenge game
    }
unnamed-player =
    { $kind ->
        [guest] Guest { $number }
       *[player] Player { $number }
    }
unnamed-challenge = Friendly challenge
player-verified = verified
day = { $weekday } { $date }
day-count =
    { $count ->
        [one] { $count } day
       *[other] { $count } days
    }
sentence = { $text }.
rank = #{ $rank }
out-of = of { $total }
score = Score
play = Play
practise = Practise
carry-on = Carry on
see-game = See game
close = Close
cancel = Cancel
back = Back
tagline = Place 25 cards, and make ten poker hands.
loading = Shuffling…
connection-lost = Connection lost. Reconnecting…
not-saving = This browser is not saving data, so your games may be lost when the page closes.
failed = That did not work
error =
    { $code ->
        [banned] This player has been banned here, and can no longer play.
        [unauthenticated] You have been signed out on this device.
        [verified_only] This challenge is for players who have signed in.
        [guests_disabled] This site has no guest play.
        [forbidden] This player is not allowed to do that.
        [name_locked] Your name was set by a moderator, and only they can change it.
        [challenge_full] Every seat is taken. You can still watch.
        [no_seats] Nobody has a seat yet.
        [challenge_started] That game has already started.
        [table_retired] That scoring table is no longer in use.
        [computer_not_ready] The computer is still learning this table. Try again in a minute or two.
        [challenge_not_open] This challenge is not open now.
        [not_found] That is no longer on the server.
        [game_over] That game is over.
        [square_taken] That square is taken.
        [card_not_called] Wait for the next card.
        [invalid_request] That was not accepted. Check what you typed.
        [too_large] That is too long.
        [unreachable] The server did not answer. Try again.
        [unavailable] The server is busy. Try again in a moment.
       *[unknown] Something went wrong. Reload the page to try again.
    }
error-rate-limited = That was a lot at once. Try again { $when }.
too-long =
    { $kind ->
        [name] A name
       *[seed] A seed
    } can have up to { $most } characters. This one has { $length }.
how-to-play = How to play
how-place = Place 25 cards, one at a time
how-place-detail = Tap any empty square. A card never moves again, and you cannot see what comes after it.
how-hands = Make ten poker hands
how-hands-detail = Each row and column scores once it is full, in any order. An ace is high or low.
how-plan = Make every card work twice
how-plan-detail = A good start: collect a suit in each column, and matching ranks across the rows.
how-tables = American scoring pays more for a flush than a straight; English pays more for the straight.
how-keys = With a keyboard, move with the arrows and place with Enter.
how-done = Got it
scores-hand = Hand
scores-to-win = To win
scores-grade = { $grade } from { $at }
scores-grades = { $table } grades: { $grades }.
cards-left =
    { $count ->
        [one] { $count } card left
       *[other] { $count } cards left
    }
next-card = Next card: { $card }
next-card-none = No card to place
tap-to-place = Tap a square to place it
all-down = All 25 cards are down
finished = Finished
abandoned = Abandoned
abandoned-after =
    { $count ->
        [one] After { $count } card
       *[other] After { $count } cards
    }
scores = Scores
hints = Hints
new-game-short = New
new-game = New game
play-again = Play again
hint-legend = Gold is best: the final score to expect. The rest: what they give up.
hint-best = best, expect { $amount } points
hint-loss = gives up { $amount } points
hint-late = The hints are delayed. They will come as soon as they can.
counts-until = Finish by { $time } to count.
counts-no-longer = It has closed, so this game can no longer count.
unsent = Not sent yet
unsent-placed = Your last card has now been sent: { $card }.
unsent-finished = Your last card has now been sent. You scored { $score }.
unsent-refused = A card that had not been sent could not be placed: { $card }.
overtaken = Your card was not placed there: another tab or device moved first.
moves-lost =
    The server lost the last moves. The game is back at { $count ->
        [one] { $count } card
       *[other] { $count } cards
    }.
game-gone = That game is no longer on the server.
back-to-ranked =
    Back to your ranked game ({ $count ->
        [one] { $count } card
       *[other] { $count } cards
    } down)
said-placed = { $card } on { $square }.
said-total = Total { $score }.
said-next = Next card: { $card }. { $count } left.
said-over = The game is over.
new-ranked-about = A fresh deal that counts on the boards
todays-daily = Today’s daily
new-daily-about = The same cards for everyone, one attempt
challenge-a-friend = Challenge a friend
live-game = Live game
practice-with-hints = Practice, with hints
attempt-waits = Your attempt will wait for you under Daily.
give-up = Give up
give-up-question = Give up this game?
give-up-warning =
    You have placed { $count ->
        [one] { $count } card
       *[other] { $count } cards
    }. A game that is given up cannot be finished.
give-up-kept = Your last game has moved on elsewhere, so it was kept. You can carry it on under You.
keep-playing = Keep playing
seed = Seed
seed-optional = Seed (optional)
seed-about = Any word or number is a seed, and always deals the same cards. Leave it empty for a random deal.
seed-refused = That cannot be a seed. Try a word or a number.
seed-of-game = This game’s seed
seed-share-note = Practise with it, and you get the same cards.
result = Result
result-new-best = New best
result-best = Best ranked
result-rank-today = Rank today
result-rank-ever = All-time rank
result-streak = Streak
result-compare = Compare with your friends
result-review-about = Luck or skill? Compare with the computer.
result-uncounted =
    { $why ->
        [practice] Practice goes on no board.
        [void] A moderator has made this result void.
       *[late] This game finished too late for its board.
    }
result-keep =
    A guest is lost if this browser’s data is cleared. { $way ->
        [button] Sign in to keep your games.
       *[device] Add a second device under You to keep your games.
    }
uncounted =
    { $why ->
        [void] Made void by a moderator
        [live] Did not count
       *[late] Finished too late to count
    }
goal-reached =
    { $mark ->
        [traditional] You reached the traditional winning mark.
       *[own] You reached the winning mark.
    }
goal-grade =
    { $count ->
        [one] { $count } point
       *[other] { $count } points
    } short of “{ $grade }”.
goal-win =
    { $count ->
        [one] { $count } point
       *[other] { $count } points
    } short of { $mark ->
        [traditional] the traditional winning mark
       *[own] the winning mark
    }.
deal-commitment = Commitment
deal-cards = Cards dealt
deal-shell = In a shell, this prints the commitment and then the deal:
deal-sealed = Deal sealed until the game ends
deal-sealed-until = Deal sealed until { $time }
deal-sealed-meaning = The seed stays secret while the deal can still be played. Its SHA-256, the commitment, is already fixed.
deal-verified =
    Deal verified: the cards were fixed before { $move ->
        [1] the first move
       *[other] move { $move }
    }
deal-verified-meaning =
    This browser saw the server’s commitment with { $count ->
        [0] no card
        [one] { $count } card
       *[other] { $count } cards
    } down. The seed fits it and deals every card shown, so no move since then changed what came next.
deal-consistent = The cards match the seed
deal-consistent-meaning = This browser did not see the commitment while the game was played, so it cannot tell when they were fixed.
deal-failed = This deal does not match its commitment
deal-failed-meaning =
    { $fault ->
        [commitment] The server now gives another commitment than the one that this browser first saw.
        [seed] The seed is not the one that the server committed to.
       *[cards] A card that was shown is not the one that the seed deals.
    }
deal-unchecked = Deal not checked
deal-unchecked-meaning = This page does not know the { $algorithm } shuffle.
share = Share
share-link = Share link
share-result = Share your result
share-text = Text to copy
share-copy = Copy
share-send = Send…
share-copied = Copied.
share-selected = The text is selected, ready to copy.
share-title =
    { $site } { $mode ->
        [ranked] ranked
        [practice] practice
        [daily] daily { $name }
        [live] live { $name }
       *[challenge] challenge { $name }
    }
share-score =
    { $count ->
        [one] { $count } { $table } point
       *[other] { $count } { $table } points
    }
share-rank = #{ $rank } of { $total }
share-rows = { $tiles } rows
share-columns = { $tiles } columns
daily-play = Play today’s deal
daily-new-every-day = There is a new one every day.
streak = { $count }-day streak
league-name = { $table } league, { $period }
challenge-kind =
    { $kind ->
        [daily] { $table } daily
        [live] { $table } live game
       *[challenge] { $table } challenge
    }
challenge-status =
    { $status ->
        [upcoming] Upcoming
        [open] Open
        [finishing] Finishing
       *[closed] Closed
    }
challenge-offer = The same 25 cards for all. One attempt.
challenge-missed = You did not play this deal.
challenge-over = This deal has closed.
challenge-who-can-enter =
    Only this site’s signed-in members can enter. { $way ->
        [button] Sign in to take part.
        [publisher] If you are one, log in and reload this page.
       *[link] If you are one, ask its organiser for a sign-in link.
    }
deadline-opens = Opens { $time }
deadline-starts = Starts by { $time }
deadline-playing = Being played now
deadline-open = Open until { $time }
deadline-finishing = Attempts under way count until { $time }
deadline-sealed = Closed, and sealed until { $time }
deadline-closed = Closed { $time }
deadline-played = Played { $time }
attempt-left =
    { $count ->
        [one] { $count } card left to place
       *[other] { $count } cards left to place
    }
attempt-too-late =
    { $count ->
        [one] { $count } card left to place
       *[other] { $count } cards left to place
    }, too late to count
attempt-given-up = You gave up this attempt
attempt-scored = You scored { $score }
attempt-ranked = You scored { $score }, ranked #{ $rank } of { $total }
attempt-uncounted =
    You scored { $score }, { $why ->
        [void] which a moderator has made void
        [live] which did not count
       *[late] too late to count
    }
board = Board
board-all-time = Best games of all time
board-counts-challenge = One attempt each, at the same 25 cards.
board-counts-skill = What each player would average with luck taken out.
board-counts-series = Each player’s scores in this series, added up.
board-counts-best =
    { $count ->
        [one] Each player’s best score in this series.
       *[other] Each player’s best { $count } scores in this series, added up.
    }
board-counts-ranked =
    { $period ->
        [day] Each player’s best ranked game of the day.
        [week] Each player’s best ranked game of the week.
        [month] Each player’s best ranked game of the month.
       *[all] Each player’s best ranked game ever.
    }
board-empty =
    { $status ->
        [upcoming] This board has not opened yet.
        [open] Nobody is on this board yet.
        [finishing] Nobody is on this board. Only a game that is under way can still count.
       *[closed] This board closed with nobody on it.
    }
board-rank = Rank
board-you = You
board-points =
    { $count ->
        [one] point
       *[other] points
    }
board-deals =
    { $count ->
        [one] { $count } deal
       *[other] { $count } deals
    }
board-players =
    { $count ->
        [one] { $count } player
       *[other] { $count } players
    }
series-results = Results
replay = Replay
replay-start = Before the first card
replay-card = Card { $number }: { $card }
replay-run = Play the replay
replay-pause = Pause
replay-previous = Previous card
replay-next = Next card
replay-slider = Cards placed
replay-dealt = Cards as dealt
replay-state =
    { $status ->
        [active] in progress
       *[abandoned] abandoned
    }
replay-link-heading =
    { $kind ->
        [review] Link to this review
       *[replay] Link to this replay
    }
replay-link-sealed = Others can open it once the deal is revealed.
replay-missing = No such game
replay-missing-about = It may have been deleted, or the link may have been cut short.
replay-hidden = Not yet
replay-hidden-about = A challenge’s games stay hidden until its deal is revealed, so that nobody learns the cards.
practise-deal = Practise deal
review = Review
review-beat =
    { $who ->
        [you] You beat
       *[other] This player beat
    } the computer by { $count ->
        [one] { $count } point
       *[other] { $count } points
    }
review-lost =
    The computer did better by { $count ->
        [one] { $count } point
       *[other] { $count } points
    }
review-matched =
    { $who ->
        [you] You matched the computer
       *[other] This player matched the computer
    }
review-scores =
    { $who ->
        [you] You scored { $score }.
       *[other] This player scored { $score }.
    } With the same cards, also unseen, it scored { $computer }.
review-against-average = Against its average over all deals
review-luck-and-cost = { $luck }, and { $cost }.
review-luck-even = Luck was even
review-luck-good =
    Luck added { $count ->
        [one] { $count } point
       *[other] { $count } points
    }
review-luck-bad =
    Luck took away { $count ->
        [one] { $count } point
       *[other] { $count } points
    }
review-cost-nothing =
    { $who ->
        [you] your placements cost nothing
       *[other] their placements cost nothing
    }
review-cost =
    { $who ->
        [you] your placements cost about { $count }
       *[other] their placements cost about { $count }
    }
review-average = Its average
review-luck = Luck
review-placements = Placements
review-expects = The computer expects { $score } from an unseen deal.
review-no-better = No square was better.
review-better = { $square } was better by { $loss }.
review-better-on = Better on { $square }
review-forecast = Expected score, card by card
review-costliest = Costliest placements
review-costliest-none = None: the computer found no better square for any card.
forecast-summary = The expected score went from { $first } to { $score }, and was at most { $peak }.
join = Join with a code
live-open = Open
live-to-seat = To your seat
skill = Skill
name = Name
sign-in = Sign in
signed-out = You have been signed out
embed-open-site = Open in { $site }
embed-bad-setup = This is not set up properly
embed-bad-attribute =
    { $problem ->
        [missing] It needs the attribute “{ $attribute }”.
        [unknown] It has no attribute called “{ $attribute }”.
        [conflict] It can have only one of these attributes: { $attribute }.
        [not-found] The server does not know “{ $value }”, which is in the attribute “{ $attribute }”.
       *[value] The attribute “{ $attribute }” cannot be “{ $value }”.
    }
embed-cannot-start =
    { $reason ->
        [origin] This site is not allowed to show the game
        [sign-in] You could not be signed in
       *[down] The game’s server cannot be reached
    }
embed-cannot-start-about =
    { $reason ->
        [origin] The server’s operator can allow it, by adding { $origin } to POKER_SQUARES_CORS_ORIGINS.
        [sign-in] Reload the page to try again.
       *[down] This will try again by itself.
    }
`,ns=/^(Guest|Player) (\d+)$/,rs=class{constructor(e){this.value=e}valueOf(){return this.value}},R=class extends rs{constructor(e=`???`){super(e)}toString(e){return`{${this.value}}`}},z=class extends rs{constructor(e,t={}){super(e),this.opts=t}toString(e){if(e)try{return e.memoizeIntlObject(Intl.NumberFormat,this.opts).format(this.value)}catch(t){e.reportError(t)}return this.value.toString(10)}},is=class e extends rs{static supportsValue(t){if(typeof t==`number`||t instanceof Date)return!0;if(t instanceof rs)return e.supportsValue(t.valueOf());if(`Temporal`in globalThis){let e=globalThis.Temporal;if(t instanceof e.Instant||t instanceof e.PlainDateTime||t instanceof e.PlainDate||t instanceof e.PlainMonthDay||t instanceof e.PlainTime||t instanceof e.PlainYearMonth)return!0}return!1}constructor(t,n={}){t instanceof e?(n={...t.opts,...n},t=t.value):t instanceof rs&&(t=t.valueOf()),typeof t==`object`&&`calendarId`in t&&n.calendar===void 0&&(n={...n,calendar:t.calendarId}),super(t),this.opts=n}[Symbol.toPrimitive](e){return e===`string`?this.toString():this.toNumber()}toNumber(){let e=this.value;if(typeof e==`number`)return e;if(e instanceof Date)return e.getTime();if(`epochMilliseconds`in e)return e.epochMilliseconds;if(`toZonedDateTime`in e)return e.toZonedDateTime(`UTC`).epochMilliseconds;throw TypeError(`Unwrapping a non-number value as a number`)}toString(e){if(e)try{return e.memoizeIntlObject(Intl.DateTimeFormat,this.opts).format(this.value)}catch(t){e.reportError(t)}return typeof this.value==`number`||this.value instanceof Date?new Date(this.value).toISOString():this.value.toString()}},as=100,os=`⁨`,ss=`⁩`;function cs(e,t,n){return n===t||n instanceof z&&t instanceof z&&n.value===t.value||t instanceof z&&typeof n==`string`&&n===e.memoizeIntlObject(Intl.PluralRules,t.opts).select(t.value)}function ls(e,t,n){return t[n]?ec(e,t[n].value):(e.reportError(RangeError(`No default`)),new R)}function us(e,t){let n=[],r=Object.create(null);for(let i of t)i.type===`narg`?r[i.name]=ds(e,i.value):n.push(ds(e,i));return{positional:n,named:r}}function ds(e,t){switch(t.type){case`str`:return t.value;case`num`:return new z(t.value,{minimumFractionDigits:t.precision});case`var`:return fs(e,t);case`mesg`:return ps(e,t);case`term`:return ms(e,t);case`func`:return hs(e,t);case`select`:return gs(e,t);default:return new R}}function fs(e,{name:t}){let n;if(e.params){if(Object.prototype.hasOwnProperty.call(e.params,t))n=e.params[t];else return new R(`$${t}`)}else if(e.args&&Object.prototype.hasOwnProperty.call(e.args,t))n=e.args[t];else return e.reportError(ReferenceError(`Unknown variable: $${t}`)),new R(`$${t}`);if(n instanceof rs)return n;switch(typeof n){case`string`:return n;case`number`:return new z(n);case`object`:if(is.supportsValue(n))return new is(n);default:return e.reportError(TypeError(`Variable type not supported: $${t}, ${typeof n}`)),new R(`$${t}`)}}function ps(e,{name:t,attr:n}){let r=e.bundle._messages.get(t);if(!r)return e.reportError(ReferenceError(`Unknown message: ${t}`)),new R(t);if(n){let i=r.attributes[n];return i?ec(e,i):(e.reportError(ReferenceError(`Unknown attribute: ${n}`)),new R(`${t}.${n}`))}return r.value?ec(e,r.value):(e.reportError(ReferenceError(`No value: ${t}`)),new R(t))}function ms(e,{name:t,attr:n,args:r}){let i=`-${t}`,a=e.bundle._terms.get(i);if(!a)return e.reportError(ReferenceError(`Unknown term: ${i}`)),new R(i);if(n){let t=a.attributes[n];if(t){e.params=us(e,r).named;let n=ec(e,t);return e.params=null,n}return e.reportError(ReferenceError(`Unknown attribute: ${n}`)),new R(`${i}.${n}`)}e.params=us(e,r).named;let o=ec(e,a.value);return e.params=null,o}function hs(e,{name:t,args:n}){let r=e.bundle._functions[t];if(!r)return e.reportError(ReferenceError(`Unknown function: ${t}()`)),new R(`${t}()`);if(typeof r!=`function`)return e.reportError(TypeError(`Function ${t}() is not callable`)),new R(`${t}()`);try{let t=us(e,n);return r(t.positional,t.named)}catch(n){return e.reportError(n),new R(`${t}()`)}}function gs(e,{selector:t,variants:n,star:r}){let i=ds(e,t);if(i instanceof R)return ls(e,n,r);for(let t of n)if(cs(e,i,ds(e,t.key)))return ec(e,t.value);return ls(e,n,r)}function _s(e,t){if(e.dirty.has(t))return e.reportError(RangeError(`Cyclic reference`)),new R;e.dirty.add(t);let n=[],r=e.bundle._useIsolating&&t.length>1;for(let i of t)if(typeof i==`string`)n.push(e.bundle._transform(i));else{if(e.placeables++,e.placeables>as)throw e.dirty.delete(t),RangeError(`Too many placeables expanded: ${e.placeables}, max allowed is ${as}`);r&&n.push(os),n.push(ds(e,i).toString(e)),r&&n.push(ss)}return e.dirty.delete(t),n.join(``)}function ec(e,t){return typeof t==`string`?e.bundle._transform(t):_s(e,t)}var tc=class{constructor(e,t,n){this.dirty=new WeakSet,this.params=null,this.placeables=0,this.bundle=e,this.errors=t,this.args=n}reportError(e){if(!this.errors||!(e instanceof Error))throw e;this.errors.push(e)}memoizeIntlObject(e,t){let n=this.bundle._intls.get(e);n||(n={},this.bundle._intls.set(e,n));let r=JSON.stringify(t);return n[r]||(n[r]=new e(this.bundle.locales,t)),n[r]}};function nc(e,t){let n=Object.create(null);for(let[r,i]of Object.entries(e))t.includes(r)&&(n[r]=i.valueOf());return n}var rc=[`unitDisplay`,`currencyDisplay`,`useGrouping`,`minimumIntegerDigits`,`minimumFractionDigits`,`maximumFractionDigits`,`minimumSignificantDigits`,`maximumSignificantDigits`];function ic(e,t){let n=e[0];if(n instanceof R)return new R(`NUMBER(${n.valueOf()})`);if(n instanceof z)return new z(n.valueOf(),{...n.opts,...nc(t,rc)});if(n instanceof is)return new z(n.toNumber(),{...nc(t,rc)});throw TypeError(`Invalid argument to NUMBER`)}var ac=[`dateStyle`,`timeStyle`,`fractionalSecondDigits`,`dayPeriod`,`hour12`,`weekday`,`era`,`year`,`month`,`day`,`hour`,`minute`,`second`,`timeZoneName`];function oc(e,t){let n=e[0];if(n instanceof R)return new R(`DATETIME(${n.valueOf()})`);if(n instanceof is||n instanceof z)return new is(n,nc(t,ac));throw TypeError(`Invalid argument to DATETIME`)}var sc=new Map,cc=class{constructor(e,{functions:t,useIsolating:n=!0,transform:r=e=>e}={}){var i,a;this._terms=new Map,this._messages=new Map,this.locales=Array.isArray(e)?e:[e],this._functions={NUMBER:ic,DATETIME:oc,...t},this._useIsolating=n,this._transform=r,this._intls=(i=Array.isArray(e)?e.join(` `):e,(a=sc.get(i))===void 0&&(a=new Map,sc.set(i,a)),a)}hasMessage(e){return this._messages.has(e)}getMessage(e){return this._messages.get(e)}addResource(e,{allowOverrides:t=!1}={}){let n=[];for(let r=0;r<e.body.length;r++){let i=e.body[r];if(i.id.startsWith(`-`)){if(t===!1&&this._terms.has(i.id)){n.push(Error(`Attempt to override an existing term: "${i.id}"`));continue}this._terms.set(i.id,i)}else{if(t===!1&&this._messages.has(i.id)){n.push(Error(`Attempt to override an existing message: "${i.id}"`));continue}this._messages.set(i.id,i)}}return n}formatPattern(e,t=null,n=null){if(typeof e==`string`)return this._transform(e);let r=new tc(this,n,t);try{return _s(r,e).toString(r)}catch(e){if(r.errors&&e instanceof Error)return r.errors.push(e),new R().toString(r);throw e}}},lc=/^(-?[a-zA-Z][\w-]*) *= */gm,uc=/\.([a-zA-Z][\w-]*) *= */y,dc=/\*?\[/y,fc=/(-?[0-9]+(?:\.([0-9]+))?)/y,pc=/([a-zA-Z][\w-]*)/y,mc=/([$-])?([a-zA-Z][\w-]*)(?:\.([a-zA-Z][\w-]*))?/y,hc=/^[A-Z][A-Z0-9_-]*$/,gc=/([^{}\n\r]+)/y,_c=/([^\\"\n\r]*)/y,el=/\\([\\"])/y,tl=/\\u([a-fA-F0-9]{4})|\\U([a-fA-F0-9]{6})/y,nl=/^\n+/,rl=/ +$/,il=/ *\r?\n/g,al=/( *)$/,ol=/{\s*/y,sl=/\s*}/y,cl=/\[\s*/y,ll=/\s*] */y,ul=/\s*\(\s*/y,dl=/\s*->\s*/y,fl=/\s*:\s*/y,pl=/\s*,?\s*/y,ml=/\s+/y,hl=class{constructor(e){this.body=[],lc.lastIndex=0;let t=0;for(;;){let n=lc.exec(e);if(n===null)break;t=lc.lastIndex;try{this.body.push(s(n[1]))}catch(e){if(e instanceof SyntaxError)continue;throw e}}function n(n){return n.lastIndex=t,n.test(e)}function r(n,r){if(e[t]===n)return t++,!0;if(r)throw new r(`Expected ${n}`);return!1}function i(e,r){if(n(e))return t=e.lastIndex,!0;if(r)throw new r(`Expected ${e.toString()}`);return!1}function a(n){n.lastIndex=t;let r=n.exec(e);if(r===null)throw SyntaxError(`Expected ${n.toString()}`);return t=n.lastIndex,r}function o(e){return a(e)[1]}function s(e){let t=c(),r=function(){let e=Object.create(null);for(;n(uc);){let t=o(uc),n=c();if(n===null)throw SyntaxError(`Expected attribute value`);e[t]=n}return e}();if(t===null&&Object.keys(r).length===0)throw SyntaxError(`Expected message value or attributes`);return{id:e,value:t,attributes:r}}function c(){let r;if(n(gc)&&(r=o(gc)),e[t]===`{`||e[t]===`}`)return l(r?[r]:[],1/0);let i=te();return i?r?l([r,i],i.length):(i.value=ne(i.value,nl),l([i],i.length)):r?ne(r,rl):null}function l(r=[],i){for(;;){if(n(gc)){r.push(o(gc));continue}if(e[t]===`{`){r.push(u());continue}if(e[t]===`}`)throw SyntaxError(`Unbalanced closing brace`);let a=te();if(a)r.push(a),i=Math.min(i,a.length);else break}let a=r.length-1,s=r[a];typeof s==`string`&&(r[a]=ne(s,rl));let c=[];for(let e of r)e instanceof gl&&(e=e.value.slice(0,e.value.length-i)),e&&c.push(e);return c}function u(){i(ol,SyntaxError);let e=d();if(i(sl))return e;if(i(dl)){let t=function(){let e=[],t=0,i;for(;n(dc);){r(`*`)&&(i=t);let n=p(),a=c();if(a===null)throw SyntaxError(`Expected variant value`);e[t++]={key:n,value:a}}if(t===0)return null;if(i===void 0)throw SyntaxError(`Expected default variant`);return{variants:e,star:i}}();return i(sl,SyntaxError),{type:`select`,selector:e,...t}}throw SyntaxError(`Unclosed placeable`)}function d(){if(e[t]===`{`)return u();if(n(mc)){let[,n,r,o=null]=a(mc);if(n===`$`)return{type:`var`,name:r};if(i(ul)){let a=function(){let n=[];for(;;){switch(e[t]){case`)`:return t++,n;case void 0:throw SyntaxError(`Unclosed argument list`)}n.push(f()),i(pl)}}();if(n===`-`)return{type:`term`,name:r,attr:o,args:a};if(hc.test(r))return{type:`func`,name:r,args:a};throw SyntaxError(`Function names must be all upper-case`)}return n===`-`?{type:`term`,name:r,attr:o,args:[]}:{type:`mesg`,name:r,attr:o}}return m()}function f(){let e=d();return e.type===`mesg`&&i(fl)?{type:`narg`,name:e.name,value:m()}:e}function p(){i(cl,SyntaxError);let e;return e=n(fc)?h():{type:`str`,value:o(pc)},i(ll,SyntaxError),e}function m(){if(n(fc))return h();if(e[t]===`"`)return function(){r(`"`,SyntaxError);let n=``;for(;;)if(n+=o(_c),e[t]===`\\`)n+=ee();else{if(r(`"`))return{type:`str`,value:n};throw SyntaxError(`Unclosed string literal`)}}();throw SyntaxError(`Invalid expression`)}function h(){let[,e,t=``]=a(fc),n=t.length;return{type:`num`,value:parseFloat(e),precision:n}}function ee(){if(n(el))return o(el);if(n(tl)){let[,e,t]=a(tl),n=parseInt(e||t,16);return n<=55295||57344<=n?String.fromCodePoint(n):`�`}throw SyntaxError(`Unknown escape sequence`)}function te(){let n=t;switch(i(ml),e[t]){case`.`:case`[`:case`*`:case`}`:case void 0:return!1;case`{`:return g(e.slice(n,t))}return e[t-1]===` `&&g(e.slice(n,t))}function ne(e,t){return e.replace(t,``)}function g(e){return new gl(e.replace(il,`
`),al.exec(e)[1].length)}}},gl=class{constructor(e,t){this.value=e,this.length=t}},_l=`\0`,eu=[[`hour`,3600],[`minute`,60]],tu=class{#e;constructor(e,t){this.language=e,this.t=(e,t)=>{let n=this.#e.getMessage(e)?.value,r=n?[]:[Error(`There is no message called ${e}.`)],i=n?this.#e.formatPattern(n,t,r):e;for(let e of r)reportError(e);return i},this.rich=(e,t)=>{let n=Object.entries(t).map(([e,t])=>[e,typeof t==`object`?_l+e+_l:t]);return this.t(e,Object.fromEntries(n)).split(_l).map((e,n)=>n%2?t[e]:e)};let n=RegExp(`^${e}-[a-z]{2}\\b`,`i`);this.locale=navigator.languages.map(e=>n.exec(e)?.[0]).find(Boolean)??e,this.#e=new cc(this.locale,{useIsolating:!1});for(let e of t)this.#e.addResource(new hl(e),{allowOverrides:!0})}number(e,t){return e.toLocaleString(this.locale,t)}fixed(e,t){return this.number(e,{minimumFractionDigits:t,maximumFractionDigits:t})}signed(e){return(e<0?`−`:e>0?`+`:``)+this.number(Math.abs(e))}time(e){return new Date(e).toLocaleString(this.locale,{day:`numeric`,month:`short`,year:`numeric`,hour:`numeric`,minute:`2-digit`})}day(e){let t=t=>new Date(e).toLocaleDateString(this.locale,{...t,timeZone:`UTC`});return this.capitalise(this.t(`day`,{weekday:t({weekday:`long`}),date:t({day:`numeric`,month:`long`,year:`numeric`}).replace(` `,`\xA0`)}))}after(e){let[t,n]=eu.find(([,t])=>e>=2*t)??[`second`,1];return new Intl.RelativeTimeFormat(this.locale).format(Math.max(1,Math.ceil(e/n)),t)}capitalise(e){return e.charAt(0).toLocaleUpperCase(this.locale)+e.slice(1)}},nu=class extends tu{card(e){let t=this.t(`card-rank`,{rank:e.charAt(0)});return this.t(`card`,{rank:t,suit:this.t(`card-suit`,{suit:e.charAt(1)})})}square({row:e,col:t}){return this.t(`square`,{row:e+1,column:t+1})}hand(e){return this.t(`hand`,{hand:e})}line({kind:e,index:t,hand:n,points:r}){return this.t(`line`,{kind:e,number:t+1,hand:this.hand(n),points:r})}table({id:e,name:t}){return this.t(`table-name`,{tableId:e,table:t})}aboutTable(e){return{table:this.table(e),tableId:e.id}}grade(e){return this.t(`grade`,{grade:e,name:this.capitalise(e.replaceAll(`_`,` `))})}verdict({won:e,grade:t}){return e?this.t(`verdict-won`):t&&this.grade(t)}mode(e){return this.t(`mode`,{mode:ru(e)})}gameTitle(e){return this.t(`game-title`,{mode:ru(e)})}player({name:e}){let[,t,n]=ns.exec(e)??[];return t&&n?this.t(`unnamed-player`,{kind:t.toLowerCase(),number:n}):e}challenge({id:e,name:t}){let n=A(e);return n?this.day(n):t===`Friendly challenge`?this.t(`unnamed-challenge`):t===`Live game`?this.t(`live-game`):t}series({id:e,name:t},n){let r=e.startsWith(`daily-`)?ri(e):null;return r?this.t(`league-name`,{...this.aboutTable(n),period:this.period(r)}):t}period({kind:e,first:t}){if(e===`day`)return this.day(t);let n=new Intl.DateTimeFormat(this.locale,{...e===`week`&&{day:`numeric`},month:`long`,year:`numeric`,timeZone:`UTC`});return e===`week`?n.formatRange(t,ii(t,6)):n.format(t)}deadline({status:e,opens_at:t,closes_at:n,final_at:r,reveals_at:i,deal:a,live:o}){let s=e=>({time:this.time(e)});return e===`upcoming`?this.t(`deadline-opens`,s(t)):o&&e===`open`?this.t(`deadline-starts`,s(n)):o&&e===`finishing`?this.t(`deadline-playing`):e===`open`?this.t(`deadline-open`,s(n)):e===`finishing`?this.t(`deadline-finishing`,s(r)):a.seed===null?this.t(`deadline-sealed`,s(i)):o?this.t(`deadline-played`,s(n)):this.t(`deadline-closed`,s(n))}},ru=e=>A(e.challenge_id)?`daily`:e.mode,iu=ts,au=new nu(`en`,[ts]),ou=new Map(Object.entries(Object.assign({"./messages/de.ftl":`static/de-D5wUujnD.ftl`,"./messages/es.ftl":`static/es-D5Bf36i_.ftl`,"./messages/fr.ftl":`static/fr-CGMHZEyz.ftl`,"./messages/pt.ftl":`static/pt-BDfjtbUr.ftl`})).map(([e,t])=>[e.replace(/.*\/|\.ftl$/g,``),t])),su=1e4,cu=[`en`,...ou.keys()],lu=new Map([[`en`,Promise.resolve(au)]]);function uu(...e){return[...e,...navigator.languages].map(e=>(e??``).trim().toLowerCase().replace(/[-_].*/,``)).find(e=>cu.includes(e))??`en`}async function du(e,t){let n=new AbortController;setTimeout(()=>n.abort(),su);let r=await fetch(new URL(ou.get(e)??``,t),{signal:n.signal});if(!r.ok)throw Error(`The messages for ${e} answered ${r.status}.`);return new nu(e,[iu,await r.text()])}var fu=[0,0,0],pu=[255,255,255],mu=matchMedia(`(prefers-color-scheme: dark)`);function hu(e,t=pu){let n=/^#(..)(..)(..)$/.exec(e)?.slice(1),r=/^rgb\((\d+), (\d+), (\d+)\)$/.exec(e)?.slice(1);if(n||r)return n?.map(e=>parseInt(e,16))??r?.map(Number);let i=document.createElement(`canvas`).getContext(`2d`);if(!i)return t;for(let n of[gu(t),e])i.fillStyle=n,i.fillRect(0,0,1,1);return[...i.getImageData(0,0,1,1).data.slice(0,3)]}var gu=e=>`rgb(${e.join(`, `)})`,B=(e,t,n)=>e.map((e,r)=>Math.round(e+((t[r]??0)-e)*n));function _u(e,t){let[n=0,r=0]=[e,t].map(td).sort((e,t)=>e-t);return(r+.05)/(n+.05)}var V=e=>_u(e,pu)>=_u(e,fu)?pu:fu;function ed(e,t){return[0,.2,.4,.6,.8].map(n=>B(t,V(e),n)).find(t=>_u(e,t)>=4.5)??V(e)}function td(e){let[t=0,n=0,r=0]=e.map(e=>e/255).map(e=>e<=.04045?e/12.92:((e+.055)/1.055)**2.4);return .2126*t+.7152*n+.0722*r}var nd=e=>e instanceof N||e instanceof lo;function rd(e,t){return t instanceof lo?t.message:t instanceof N?t.status===429?e.t(`error-rate-limited`,{when:e.after(t.retryAfter)}):e.t(`error`,{code:t.code}):e.t(`error`,{code:`unknown`})}var id=[0,1,2,3,4],ad=(e,{row:t,col:n})=>e[t]?.[n]??null,od=(e,t)=>e.row===t.row&&e.col===t.col,sd=({kind:e,index:t})=>id.map(n=>e===`row`?{row:t,col:n}:{row:n,col:t});function cd(e,t){return id.map(n=>id.map(r=>(n=>t.find(e=>od(e,n))?.card??ad(e??[],n))({row:n,col:r})))}var ld={S:C`<path d="M50 1C40 19 7 39 7 61c0 13 10 21 21 21 8 0 14-4 18-10-1 12-5 20-12 26h32c-7-6-11-14-12-26 4 6 10 10 18 10 11 0 21-8 21-21C93 39 60 19 50 1z"/>`,H:C`<path d="M50 96C38 76 4 56 4 31 4 16 15 6 28 6c10 0 18 6 22 16C54 12 62 6 72 6c13 0 24 10 24 25 0 25-34 45-46 65z"/>`,D:C`<path d="M50 0Q68 27 90 50 68 73 50 100 32 73 10 50 32 27 50 0z"/>`,C:C`<circle cx="50" cy="23" r="21"/><circle cx="22" cy="60" r="21"/><circle cx="78" cy="60" r="21"/><path d="M44 40h12l6 12v12l-8-2c0 16 4 28 13 36H33c9-8 13-20 13-36l-8 2V52z"/>`};function ud(e){let[t,n]=[e.charAt(0),e.charAt(1)];return S`<span class="card" data-suit=${n} translate="no" aria-hidden="true">${[S`<span class="rank">${t===`T`?`10`:t}</span>`,S`<svg class="suit" viewBox="0 0 100 100">${ld[n]}</svg>`]}</span>`}var dd=()=>S`<span class="card back" aria-hidden="true"></span>`,fd=()=>S`<div class="fan">${[`QC`,`KD`,`AS`].map(ud)}</div>`,pd=new ResizeObserver(e=>{for(let{target:t,contentRect:n}of e)t instanceof HTMLElement&&n.width!==0&&(t.style.setProperty(`--width`,`${n.width}px`),t.style.setProperty(`--height`,`${n.height}px`))});function md(e){e&&pd.observe(e)}function H(e,t,n,r){var i=arguments.length,a=i<3?t:r===null?r=Object.getOwnPropertyDescriptor(t,n):r,o;if(typeof Reflect==`object`&&typeof Reflect.decorate==`function`)a=Reflect.decorate(e,t,n,r);else for(var s=e.length-1;s>=0;s--)(o=e[s])&&(a=(i<3?o(a):i>3?o(t,n,a):o(t,n))||a);return i>3&&a&&Object.defineProperty(t,n,a),a}var hd={ArrowUp:{row:-1,col:0},ArrowDown:{row:1,col:0},ArrowLeft:{row:0,col:-1},ArrowRight:{row:0,col:1}},gd=({key:e,altKey:t,metaKey:n})=>t||n?void 0:hd[e],U=class extends un{constructor(...e){super(...e),this.cards=[],this.lines=[],this.marks=[],this.playable=!1,this.waiting=!1,this.tabStop={row:0,col:0}}focus(){this.#i(this.tabStop)?.focus()}slideIn(e,t){this.performUpdate();let n=this.#i(e)?.querySelector(`.card`);if(!n)return;let[r,i]=[t.getBoundingClientRect(),n.getBoundingClientRect()];_d(n,{transform:[`translate(${r.left-i.left}px, ${r.top-i.top}px) scale(${r.width/i.width})`,`none`],transformOrigin:[`0 0`,`0 0`],zIndex:[2,2]},{duration:200})}render(){let e=this.playable?`gridcell`:`cell`,t=(t,n)=>S`<div class="line" role=${e}>${this.#t(t,n)}</div>`;return S`
<div class="felt ${this.waiting?`waiting`:``}" translate="no" ${gr(md)}>
<div class="grid" role=${this.playable?`grid`:`table`} aria-label=${this.words.t(`grid-label`)}>
${id.map(n=>S`
<div role="row">
${id.map(t=>S`<div role=${e}>${this.#e({row:n,col:t})}</div>`)}
${t(`row`,n)}
</div>
`)}
<div role="row">${id.map(e=>t(`column`,e))}</div>
</div>
</div>
`}updated(e){let t=e.get(`lines`);if(t)for(let e of this.lines)!t.some(({kind:t,index:n})=>t===e.kind&&n===e.index)&&e.points>0&&this.#r(e)}#e(e){let{words:t}=this,n=ad(this.cards,e),r=this.marks.find(t=>od(t,e)),i=[n?t.card(n):t.t(`square-empty`),r?.said].filter(Boolean).join(`, `),a=t.capitalise(t.t(`square-label`,{square:t.square(e),content:i})),o=n?ud(n):r?.text;return this.playable?S`<button
class="square"
type="button"
tabindex=${od(e,this.tabStop)?0:-1}
aria-label=${a}
aria-disabled=${n!==null}
data-mark=${r?.kind??T}
@click=${()=>this.dispatchEvent(new CustomEvent(`square-pick`,{detail:e}))}
@focus=${()=>this.tabStop=e}
@keydown=${t=>this.#n(e,t)}
>
${o}
</button>`:S`<div class="square" role="img" aria-label=${a} data-mark=${r?.kind??T}>
${o}
</div>`}#t(e,t){let n=this.lines.find(n=>n.kind===e&&n.index===t);return n?S`<span
class="result"
role="img"
aria-label=${this.words.line(n)}
data-line="${e}-${t}"
?data-scores=${n.points>0}
>
<b>${this.words.number(n.points)}</b>
<span>${this.words.t(`hand-short`,{hand:n.hand})}</span>
</span>`:T}#n({row:e,col:t},n){let r=gd(n);r&&(n.preventDefault(),this.#i({row:(e+r.row+5)%5,col:(t+r.col+5)%5})?.focus())}#r(e){let t={transform:`translateY(-7%) scale(1.06)`,boxShadow:`0 0 0 3px #f5cd6b`,offset:.4};sd(e).forEach((e,n)=>{_d(this.#i(e),[t],{duration:480,delay:120+n*55,easing:`ease-in-out`})}),_d(this.querySelector(`[data-line="${e.kind}-${e.index}"]`),{opacity:[0,1,1],transform:[`scale(.4)`,`scale(1.25)`,`none`]},{duration:520,delay:300})}#i({row:e,col:t}){return this.querySelectorAll(`.square`)[5*e+t]}};H([_({attribute:!1})],U.prototype,`words`,void 0),H([_({attribute:!1})],U.prototype,`cards`,void 0),H([_({attribute:!1})],U.prototype,`lines`,void 0),H([_({attribute:!1})],U.prototype,`marks`,void 0),H([_({type:Boolean})],U.prototype,`playable`,void 0),H([_({type:Boolean})],U.prototype,`waiting`,void 0),H([v()],U.prototype,`tabStop`,void 0),U=H([e(`poker-grid`)],U);function _d(e,t,n){matchMedia(`(prefers-reduced-motion: reduce)`).matches||e?.animate(t,{easing:`cubic-bezier(.2, .8, .3, 1)`,fill:`backwards`,...n})}var ef=ir(class extends ar{constructor(){super(...arguments),this.key=T}render(e,t){return this.key=e,t}update(e,[t,n]){return t!==this.key&&(nr(e),this.key=t),n}}),tf=class{#e;#t;#n;#r;constructor(e){this.host=e,this.#e=null,this.#n=``,this.#r=!0,this.notify=e=>{this.clearNotice(),this.#e={text:e},this.#t=setTimeout(()=>this.clearNotice(),2500+45*e.length)},this.announce=e=>{this.#n=e,this.host.requestUpdate()},this.showConnection=e=>{this.#r=e,this.host.requestUpdate()}}clearNotice(){clearTimeout(this.#t),this.#e=null,this.host.requestUpdate()}renderConnection(e){return S`<div id="connection" role="status">${this.#r?T:S`<p class="banner">${e.t(`connection-lost`)}</p>`}</div>`}renderNotices(e){let t=e&&this.#e;return S`<div class="notices" role="status">
${t?ef(t,S`<p class="notice">${t.text}</p>`):T}
</div>`}renderAnnouncer(){return S`<div id="announcer" class="unseen" role="status" translate="no">${this.#n}</div>`}},nf=`a[href], button:enabled, input:enabled, summary`;function rf(e){if(!e)return;let t=[...e.querySelectorAll(nf)];return t.find(e=>e.matches(`.primary`))??t.at(-1)??rf(e.parentElement)}var af={grid:C`<rect x="4" y="3.5" width="6.5" height="7" rx="1.5"/><rect x="13.5" y="3.5" width="6.5" height="7" rx="1.5"/><rect x="4" y="13.5" width="6.5" height="7" rx="1.5"/><rect x="13.5" y="13.5" width="6.5" height="7" rx="1.5"/>`,calendar:C`<rect x="4" y="5" width="16" height="15.5" rx="2.5"/><path d="M4 10h16M8.5 3v4M15.5 3v4M9.5 15l2 2 3.5-3.5"/>`,podium:C`<path d="M9 20V5h6v15M9 11H3v9h18v-6h-6"/>`,person:C`<circle cx="12" cy="8" r="4"/><path d="M4.5 20.5c1-4 4-5.5 7.5-5.5s6.5 1.5 7.5 5.5"/>`,question:C`<circle cx="12" cy="12" r="9"/><path d="M9.5 9.5a2.5 2.5 0 1 1 3.7 2.2c-.8.5-1.2 1-1.2 1.8M12 16.7v.1"/>`,about:C`<circle cx="12" cy="12" r="9"/><path d="M12 11v5.5M12 7.6v.1"/>`,globe:C`<circle cx="12" cy="12" r="9"/><ellipse cx="12" cy="12" rx="4" ry="9"/><path d="M3 12h18"/>`,swap:C`<path d="M5 8h14l-3.5-3.5M19 16H5l3.5 3.5"/>`,close:C`<path d="M6 6l12 12M18 6L6 18"/>`,check:C`<path d="M5 12.5l4.5 4.5L19 7.5"/>`,lock:C`<rect x="5" y="10.5" width="14" height="10" rx="2"/><path d="M8 10.5V8a4 4 0 0 1 8 0v2.5"/>`,flame:C`<path d="M12 3c.5 4 6.5 6 6.5 11.5a6.5 6.5 0 0 1-13 0c0-2 1-3.5 2.3-4.8.4 1.3 1 2 1.9 2.3C9.3 8.5 10 5.5 12 3z"/>`,back:C`<path d="M14.5 6l-6 6 6 6"/>`,forward:C`<path d="M9.5 6l6 6-6 6"/>`,run:C`<path d="M8 5.5v13L18.5 12z" fill="currentColor"/>`,pause:C`<path d="M8 6h1.5v12H8zM14.5 6H16v12h-1.5z" fill="currentColor"/>`},W=e=>S`<svg class="icon" viewBox="0 0 24 24" aria-hidden="true">${af[e]}</svg>`,G=class extends un{constructor(...e){super(...e),this.heading=``,this.contained=!1,this.#e=()=>{this.dispatchEvent(new Event(`sheet-dismiss`))}}close(){this.contained||this.dialog?.close()}focus(){this.querySelector(`.sheet > .stack`)?.focus({preventScroll:!0})}render(){return S`
<dialog
class="sheet"
aria-label=${this.heading}
?open=${this.contained}
@close=${this.#e}
@click=${e=>e.target===this.dialog&&!this.contained&&this.#e()}
@keydown=${e=>e.key===`Escape`&&this.contained&&this.#e()}
>
<div class="stack" tabindex="-1">
<div class="spread heading">
<h2>${this.heading}</h2>
<button class="quiet round" aria-label=${this.words.t(`close`)} @click=${this.#e}>
${W(`close`)}
</button>
</div>
${this.content}
</div>
${this.notices}
</dialog>
`}firstUpdated(){!this.contained&&this.isConnected&&(this.dialog?.showModal(),this.focus())}#e};H([_({attribute:!1})],G.prototype,`words`,void 0),H([_()],G.prototype,`heading`,void 0),H([_({attribute:!1})],G.prototype,`content`,void 0),H([_({attribute:!1})],G.prototype,`notices`,void 0),H([_({type:Boolean})],G.prototype,`contained`,void 0),H([ue(`dialog`)],G.prototype,`dialog`,void 0),G=H([e(`poker-sheet`)],G);var of=class{#e=null;#t=pr();constructor(e,t){this.host=e,this.onChange=t}get isOpen(){return this.#e!==null}open(e,t){this.close();let n=new AbortController,r={signal:n.signal,close:()=>{n.signal.aborted||(this.#t.value?.close(),this.#e=null,n.abort(),this.#n())}};return this.#e={...r,heading:e,content:t(r)},this.#n(),r}close(){this.#e?.close()}async focus(){await this.#t.value?.updateComplete,this.#t.value?.focus()}confirm(e,t,n,r=this.host.words.t(`cancel`)){return new Promise(i=>{let a=()=>{i(!0),o.close()},o=this.open(e,({close:e})=>S`
<p class="muted">${t}</p>
<div class="buttons">
<button @click=${e}>${r}</button>
<button class="danger" @click=${a}>${n}</button>
</div>
`);o.signal.addEventListener(`abort`,()=>i(!1))})}render(e,t){let n=this.#e;return n?ef(n,S`<poker-sheet
${gr(this.#t)}
.words=${this.host.words}
.heading=${n.heading}
.content=${n.content}
.notices=${t}
?contained=${e}
@sheet-dismiss=${n.close}
></poker-sheet>`):T}#n(){this.host.requestUpdate(),this.onChange(this.isOpen)}},sf=400,cf=new WeakMap;function lf(e){e.classList.add(`holding-taps`),clearTimeout(cf.get(e)),cf.set(e,setTimeout(()=>e.classList.remove(`holding-taps`),sf))}var uf=class extends un{constructor(...e){super(...e),this.words=au,this.isLoading=!0,this.feedback=new tf(this),this.sheets=new of(this,e=>this.onSheet(e)),this.redraw=()=>{this.isConnected&&this.#n()}}#e;#t;onConnect(e){(function(e,t){let n=null;e.addEventListener(`focusin`,({target:e})=>n=e,{signal:t}),addEventListener(`pointerdown`,()=>n=null,{signal:t,capture:!0,passive:!0});let r=new MutationObserver(e=>{let t=n;if(!t||document.activeElement!==document.body)return;let r=e.find(({removedNodes:e})=>[...e].some(e=>e.contains(t)))?.target;r&&!r.matches(`.views`)&&(t.isConnected?t:rf(r))?.focus({preventScroll:!0})});r.observe(e,{subtree:!0,childList:!0}),t.addEventListener(`abort`,()=>r.disconnect())})(this.frame,e),function(e,t){let n=new WeakMap,r=new MutationObserver(e=>{for(let{target:t,addedNodes:r}of e){n.get(t)?.remove();for(let e of r){if(!(e instanceof Element&&e.localName===`font`&&e.previousSibling instanceof Comment))continue;let t=new Text;n.set(t,e),e.before(t)}}});r.observe(e,{subtree:!0,childList:!0,characterData:!0}),t.addEventListener(`abort`,()=>r.disconnect())}(this.frame,e)}onSheet(e){(e||!this.isLoading)&&lf(this.frame)}connectedCallback(){super.connectedCallback(),this.#e=new AbortController,this.onConnect(this.#e.signal),this.redraw()}disconnectedCallback(){super.disconnectedCallback(),this.#e?.abort(),this.leaveView()}leaveView(){this.#t?.abort()}renderView(){return this.view??this.renderLoading()}renderLoading(){return S`<p class="loading">
${dd()}${this.isLanguageKnown?this.words.t(`loading`):T}
</p>`}get isLanguageKnown(){return!0}renderOverlays(e=!1){let{feedback:t,sheets:n,words:r}=this,i=n.isOpen&&!e;return S`
${t.renderConnection(r)} ${t.renderNotices(!i)} ${t.renderAnnouncer()}
${n.render(e,i?t.renderNotices(!0):T)}
`}async#n(){this.leaveView();let{signal:e}=this.#t=new AbortController;this.isLoading=!0,this.sheets.close();let t=await this.loadView(e);e.aborted||(this.view&&lf(this.frame),this.view=ef(e,S`<div class="view">${t}</div>`),this.isLoading=!1,await this.updateComplete,await dn(this.renderRoot),e.aborted||this.onArrival())}};H([v()],uf.prototype,`words`,void 0),H([v()],uf.prototype,`isLoading`,void 0),H([v()],uf.prototype,`view`,void 0),H([ue(`.views`)],uf.prototype,`views`,void 0);var df=class extends uf{constructor(...e){super(...e),this.enterGrid=e=>{let t=this.views.querySelector(`poker-grid[playable]`);t&&gd(e)&&(e.target===this.views||e.target===document.body)&&(e.preventDefault(),t.focus())}}onTokenRefused(){this.client.session.setTokenAside(),this.feedback.notify(this.words.t(`error`,{code:`unauthenticated`})),this.redraw()}listenTo({connection:e,outbox:t,session:n,storage:r},i){let{feedback:a}=this;e.on(a.showConnection,i),r.onChangeInOtherTab(`token`,this.redraw,i),n.signedIn.on(()=>{r.isSaved(`token`)||a.notify(this.words.t(`not-saving`))},i),t.outcomes.on(({unsent:e,game:t})=>{let{t:n}=this.words,r=this.words.card(e.card);t?t.status===`finished`?a.notify(n(`unsent-finished`,{score:t.score})):a.notify(n(`unsent-placed`,{card:r})):a.notify(n(`unsent-refused`,{card:r}))},i)}contextFor(e,t){let{client:n,feedback:r}=this,i=n.session.token;return{...this.navigation,api:n.api.with({signal:e}),signal:e,words:this.words,server:n.server,visit:t,sheets:this.sheets,notify:r.notify,announce:r.announce,report:e=>this.report(e,i),client:n,session:n.session,storage:n.storage,isEmbedded:this.isEmbedded,play:this.play}}report(e,t){if(fo(e))return;if(e instanceof uo)return this.askToSignIn();nd(e)||reportError(e);let n=this.client.session.token;!F(e,`unauthenticated`)||!n?this.feedback.notify(rd(this.words,e)):n===t?this.onTokenRefused():this.redraw()}},ff=({width:e})=>({cramped:e<17.25,narrow:e<22,roomy:e>=35,wide:e>=56}),pf=`:host{min-width:min(280px,100%);display:block}:host([hidden]){display:none}.frame{all:initial;--card-height:initial;--width:initial;--height:initial;--rem:16px;--page:#f6f3ec;--surface:#fffdf9;--sunken:#ece8dd;--rule:#e1dccf;--edge:#c9c4b5;--ink:#1b2622;--muted:#56635d;--accent:#17644c;--accent-text:var(--accent);--on-accent:#fff;--tint:#e1efe7;--problem:#b02a2a;--gold:#f5cd6b;--on-gold:#30240a;--felt:#1b664f;--felt-edge:#145340;--on-felt:#e9f6ef;--felt-gold:var(--gold);--felt-button:var(--gold);--on-felt-button:var(--on-gold);--paper:#fffefb;--radius:18px;--small-radius:calc(var(--radius) * 2 / 3);--system-font:-apple-system, BlinkMacSystemFont, "Segoe UI", Roboto, "Helvetica Neue", Arial, sans-serif;--font:var(--system-font);--target:44px;--widest:calc(62.5 * var(--rem,16px));--tabs:0px;--lightningcss-light:initial;--lightningcss-dark: ;--lightningcss-light:initial;--lightningcss-dark: ;color-scheme:light;direction:ltr}.frame.dark{--page:#0e1513;--surface:#18221e;--sunken:#222e29;--rule:#2a3731;--edge:#42524b;--ink:#e9efea;--muted:#a0b0a8;--accent:#74d3ab;--on-accent:#08231a;--tint:#1b382d;--problem:#ff9c8f;--felt:#164535;--felt-edge:#11352a;--paper:#f0ede4;--lightningcss-light: ;--lightningcss-dark:initial;color-scheme:dark}.frame{font-family:var(--font);font-variant-numeric:tabular-nums;color:var(--ink);background:var(--page);overflow-wrap:break-word;-webkit-tap-highlight-color:transparent;-webkit-text-size-adjust:100%;line-height:1.4}.cramped{overflow-wrap:anywhere;-webkit-hyphens:auto;hyphens:auto}*{box-sizing:border-box}:where(body,h1,h2,h3,p,ol,ul,dl,dd,pre){margin:0;padding:0}:where(ol,ul){list-style:none}h1{font-size:calc(1.5 * var(--rem,16px));letter-spacing:-.02em;line-height:1.2}h2,h3{font-size:calc(1 * var(--rem,16px));line-height:1.25}a{color:var(--accent-text)}bdi,.description{overflow-wrap:anywhere;-webkit-hyphens:manual;hyphens:manual}:focus-visible{outline:3px solid var(--accent-text);outline-offset:2px}[tabindex="-1"]:not(button):focus-visible{outline:none}.small{font-size:calc(.8125 * var(--rem,16px))}.muted{color:var(--muted)}.eyebrow{font-size:calc(.6875 * var(--rem,16px));letter-spacing:.08em;text-transform:uppercase;color:var(--muted);font-weight:700}.absent{visibility:hidden}.unseen{clip-path:inset(50%);white-space:nowrap;width:1px;height:1px;margin:-1px;position:absolute;overflow:hidden}.icon{width:calc(1.25 * var(--rem,16px));height:calc(1.25 * var(--rem,16px));fill:none;stroke:currentColor;stroke-width:1.8px;stroke-linecap:round;stroke-linejoin:round;flex:none}.cramped .icon{width:calc(.9 * var(--rem,16px));height:calc(.9 * var(--rem,16px))}.stack{flex-direction:column;gap:12px;min-width:0;display:flex}.stack.tight{gap:6px}.spread{flex-wrap:wrap;justify-content:space-between;align-items:center;gap:6px 12px;display:flex}.grow{flex-direction:column;flex:1;min-width:0;display:flex}.steady{grid-template-columns:minmax(0,1fr);display:grid}.steady>*{grid-area:1/1}.steady>[data-room]:before{content:attr(data-room);visibility:hidden}@media (prefers-reduced-motion:reduce){:not(.palette),::backdrop{transition:none!important;animation:none!important}}button,.button{min-width:var(--target);max-width:100%;min-height:var(--target);padding:calc(.25 * var(--rem,16px)) 14px;border:1px solid var(--edge);border-radius:var(--small-radius);font:inherit;font-size:calc(.9375 * var(--rem,16px));color:var(--ink);background:var(--surface);text-align:center;overflow-wrap:anywhere;cursor:pointer;touch-action:manipulation;justify-content:center;align-items:center;gap:6px;margin:0;font-weight:600;line-height:1.15;text-decoration:none;display:inline-flex}.primary{color:var(--on-accent);background:var(--accent);border-color:#0000}.danger{color:var(--page);background:var(--problem);border-color:#0000}.quiet{font-size:calc(.875 * var(--rem,16px));color:var(--muted);background:0 0;border-color:#0000;font-weight:500}.round{width:var(--target);height:var(--target);border-radius:50%;flex:none;padding:0}.choice{text-align:start;padding:10px 14px}.choice .grow{gap:3px}.choice b{font-weight:600}.choice .small{font-weight:400}.problem{color:var(--problem)}button:disabled{cursor:default}button[aria-pressed=true]{color:var(--on-gold);background:var(--gold);border-color:#0000}button[aria-busy]{cursor:progress;background-image:linear-gradient(currentColor 0 0);background-position:50% calc(100% - 4px);background-repeat:no-repeat;background-size:30% 3px;animation:.7s ease-in-out infinite alternate busy}@keyframes busy{to{background-size:70% 3px}}:is(button,.button):not(.square,.row):active{transform:scale(.97)}@media (hover:hover){:is(button,.button):not(.square,.row):hover{border-color:var(--accent-text)}}.buttons{flex-wrap:wrap;gap:8px;display:flex}.buttons:not(:has(*)){display:none}.buttons>*{flex:auto;padding-inline:8px}.field{flex-wrap:wrap;gap:8px;display:flex}.field input,textarea{width:100%;min-width:0;min-height:var(--target);border:1px solid var(--edge);border-radius:var(--small-radius);font:inherit;color:inherit;background:var(--page);outline-offset:-1px;resize:none;padding:10px 12px}textarea{field-sizing:content}.field input{flex:100 1 calc(9 * var(--rem,16px));width:0}.field button{flex:auto}::placeholder{color:var(--muted);opacity:1}.page{max-width:calc(38.75 * var(--rem,16px));flex-direction:column;gap:12px;margin:auto;padding:8px 12px 24px;display:flex}.panel{border:1px solid var(--rule);border-radius:var(--radius);background:var(--surface);flex-direction:column;gap:10px;min-width:0;padding:14px;display:flex}:is(h1,h2,.title)>a{margin-block:-14px;padding-block:14px;display:inline-block}.empty{text-align:center;padding:20px 0}.description{white-space:pre-line}.message{max-width:calc(25 * var(--rem,16px));padding:calc(3 * var(--rem,16px)) 20px 24px;text-align:center;gap:14px}.cramped .message{padding:24px 12px}.message .fan{justify-content:center;margin-bottom:14px}.rows{margin:-4px -6px}.rows>li+li{border-top:1px solid var(--rule)}.row{--card:32px;width:100%;min-height:46px;font-size:calc(.9375 * var(--rem,16px));color:inherit;text-align:start;outline-offset:-3px;background:0 0;border:0;align-items:center;gap:4px 10px;padding:7px 6px;font-weight:400;line-height:1.3;text-decoration:none;display:flex;position:relative}:is(a,button).row{border-radius:calc(var(--radius) / 2)}.row b{font-weight:600}.row a{color:inherit;text-decoration:none}.row>a{min-width:0;min-height:var(--target);flex:1;align-items:center;display:flex}.row a b{color:var(--accent-text)}.row.linked a:after{content:"";position:absolute;inset:0}.row>.problem{margin-left:auto}.row>.icon{width:calc(1 * var(--rem,16px));color:var(--muted)}.row>:is(button,.button){color:var(--ink);flex:none}.row[aria-current],.own .row{border-radius:calc(var(--radius) / 2);background:var(--tint)}.cramped .row{flex-wrap:wrap}.cramped .row>:is(a:not(.button),.grow){flex-basis:calc(7 * var(--rem,16px))}.cramped .row>.icon{display:none}@media (hover:hover){:is(a.row,button.row,.row.linked):hover{background:var(--sunken)}}.choices{border-radius:var(--small-radius);background:var(--sunken);flex-wrap:wrap;max-width:100%;display:flex}.choices a{min-width:var(--target);min-height:var(--target);border-radius:var(--small-radius);font-size:calc(.875 * var(--rem,16px));color:var(--muted);text-align:center;overflow-wrap:anywhere;flex:auto;place-items:center;padding:0 10px;font-weight:500;text-decoration:none;display:grid}.choices [aria-current]{color:var(--ink);background:var(--surface);box-shadow:inset 0 0 0 1px var(--edge);font-weight:700}.columns{grid-template-columns:minmax(0,1fr);align-items:start;gap:12px;display:grid}.wide .page.broad{max-width:var(--widest);padding-inline:24px}.wide .columns{grid-template-columns:repeat(2,minmax(0,1fr));gap:20px}.wide .columns>.stack{gap:20px}.wide .columns .panel{padding:18px}.card{width:var(--card);height:var(--card-height,calc(var(--card) * 1.3));font-size:var(--card);background:var(--paper);-webkit-user-select:none;user-select:none;forced-color-adjust:none;border-radius:.13em;flex:none;display:block;position:relative;box-shadow:0 0 0 1px #0000001f,0 1px 3px #0004}.card .rank{letter-spacing:-.06em;font-variant-numeric:normal;white-space:nowrap;font-size:.46em;font-weight:700;line-height:1;position:absolute;top:.14em;left:.2em}.card .suit{fill:currentColor;width:.5em;height:.5em;position:absolute;bottom:.09em;right:.09em}.card[data-suit=S]{color:#1a2129}.card[data-suit=H]{color:#c8202f}.card[data-suit=D]{color:#1560bd}.card[data-suit=C]{color:#15733c}.card.back{border:.07em solid var(--paper);background:repeating-linear-gradient(45deg, #fff2 0 1px, #0000 0 7px), repeating-linear-gradient(-45deg, #fff2 0 1px, #0000 0 7px), var(--felt)}.hand{gap:3px;display:flex}.fan{--card:54px;display:flex}.fan .suit{width:.34em;height:.34em;inset:.56em auto auto .09em}.fan .card:first-child{transform:translate(22%,7%)rotate(-13deg)}.fan .card:nth-child(3){transform:translate(-22%,7%)rotate(13deg)}.felt{--width:300px;--height:300px;contain:size;aspect-ratio:1/1.08;border-radius:var(--radius);width:100%;color:var(--on-felt);background:radial-gradient(circle at 45% 35%, var(--felt) 35%, var(--felt-edge)) var(--felt);place-content:center;display:grid;box-shadow:inset 0 0 0 1px #ffffff14}.grid{--gap:clamp(4px, .014 * min(var(--width), var(--height)), 9px);--foot:clamp(42px, .1 * var(--height), 56px);--tallest:calc((var(--height) - var(--foot) - 9 * var(--gap)) / 5);--card:min((var(--width) - 9 * var(--gap)) / 5.95, var(--tallest) / 1.02);--card-height:min(var(--card) * 1.4, var(--tallest));gap:var(--gap);margin:var(--gap) 0 0 var(--gap);display:grid}.cramped .grid{--foot:52px}.grid>div{grid-template-columns:repeat(5, var(--card)) max(var(--card), 44px);gap:var(--gap);display:grid}.grid>div:last-child{height:var(--foot)}.square{width:var(--card);min-width:0;height:var(--card-height);border-radius:calc(var(--card) * .13);min-height:0;font-size:clamp(var(--card) * .27, calc(.8125 * var(--rem,16px)), var(--card) * .37);color:var(--on-felt);white-space:nowrap;background:#00000026;border:0;place-items:center;padding:0;font-weight:600;transition:background-color .15s;display:grid;box-shadow:inset 0 0 0 1px #ffffff2b}.square[aria-disabled=true]{cursor:default}.square:focus-visible{outline:3px solid var(--on-felt);outline-offset:1px}.waiting .square{cursor:progress}@media (hover:hover){button.square[aria-disabled=false]:hover{box-shadow:inset 0 0 0 2px var(--on-felt)}}@media (forced-colors:active){.square{border:1px solid}}.square[data-mark=heat-0]{font-size:clamp(var(--card) * .33, calc(.9375 * var(--rem,16px)), var(--card) * .44);color:var(--on-gold);background:#ffd257;font-weight:700;box-shadow:inset 0 0 0 2px #fff3cf}.square[data-mark=heat-1]{color:#1c2208;background:#bdbd68}.square[data-mark=heat-2]{color:#0b1c0c;background:#7d9f62}.square[data-mark=heat-3]{color:#fff;background:#3d7452}.square[data-mark=heat-4]{font-weight:400}.square:is([data-mark=early],[data-mark=better]){font-size:calc(var(--card) * .22);letter-spacing:-.03em}.square[data-mark=early]{color:#fff;background:#8f2f24}.square[data-mark=last]{outline:3px solid var(--felt-gold);outline-offset:1px}.square[data-mark=slip]{outline-offset:1px;outline:3px solid #ff8a7a}.square[data-mark=better]{border:2px dashed var(--felt-gold);color:var(--felt-gold);box-shadow:none}.square[data-mark=unsent]{outline:3px dashed var(--felt-gold);outline-offset:1px}.square[data-mark=unsent] .card{opacity:.55}.line{place-items:center;min-width:0;display:grid}.grid>div:last-child .line{align-items:start}.line:not(:has(.result)):before{content:"";opacity:.22;background:currentColor;border-radius:50%;align-self:center;width:4px;height:4px}.result{max-width:4.8em;font-size:clamp(10px, var(--card) * .18, 13px);text-align:center;text-wrap:balance;overflow-wrap:normal;-webkit-hyphens:manual;hyphens:manual;justify-items:center;line-height:1.05;display:grid}.result b{font-size:clamp(1.7em, calc(1 * var(--rem,16px)), 2.5em);font-weight:400}.result[data-scores] b{color:var(--felt-gold);font-weight:700}.who{flex-wrap:wrap;flex:1;align-items:center;gap:0 8px;min-width:0;display:flex}.cramped .who{flex-basis:calc(4 * var(--rem,16px))}.name{min-width:0}.tag{color:var(--muted);white-space:nowrap;font-size:.85em}.verified{color:var(--accent-text);margin-left:4px}.verified .icon{vertical-align:-.15em;stroke-width:3px;width:1em;height:1em}.row .points{font-size:calc(1.0625 * var(--rem,16px));white-space:nowrap;margin-left:auto;font-weight:700}.place{min-width:calc(1.75 * var(--rem,16px));height:calc(1.75 * var(--rem,16px));border-radius:calc(1 * var(--rem,16px));font-size:calc(.8125 * var(--rem,16px));color:var(--muted);flex:none;place-items:center;font-weight:700;display:grid}.cramped .place{min-width:calc(1.25 * var(--rem,16px));height:calc(1.25 * var(--rem,16px))}.place[data-rank="1"]{color:var(--on-gold);background:var(--gold)}.place[data-rank="2"]{color:var(--on-gold);background:#d3d8d6}.place[data-rank="3"]{color:var(--on-gold);background:#e5b48c}.rows>.own{border-color:#0000}.own .row{box-shadow:0 0 0 1px var(--accent-text)}.badge{border-radius:calc(1.25 * var(--rem,16px));max-width:100%;font-size:calc(.75 * var(--rem,16px));color:var(--on-accent);background:var(--accent);padding:2px 9px;font-weight:700}.badge.gold{color:var(--on-gold);background:var(--gold)}.meter{background:var(--rule);border-radius:6px;height:6px;position:relative;overflow:hidden}.meter .bar{background:var(--accent);height:100%;transition:width .6s ease-out;display:block}.meter .notch{background:var(--page);width:2px;height:100%;position:absolute;top:0}.facts{flex-wrap:wrap;gap:6px;display:flex}.fact{border-radius:var(--small-radius);min-width:0;color:inherit;background:var(--sunken);text-align:center;flex-direction:column;flex:auto;align-items:center;padding:8px 4px;text-decoration:none;display:flex}.fact b{font-size:calc(1.1875 * var(--rem,16px));line-height:1.3}.fact small,.fact>span{font-size:calc(.75 * var(--rem,16px));color:var(--muted);font-weight:400}a.fact>span{text-underline-offset:2px;text-decoration:underline}.figures{border-collapse:collapse;width:100%;font-size:calc(.875 * var(--rem,16px))}.figures :is(th,td){border-top:1px solid var(--rule);text-align:center;padding:6px 8px;font-weight:400}.cramped .scores tr>:not(:first-child,[aria-current]){display:none}.cramped .scores thead th{padding-inline:2px}.cramped .figures:not(.scores) tr{flex-wrap:wrap;display:flex}.cramped .figures:not(.scores) tr>*{flex:auto;padding-inline:0}.cramped .figures:not(.scores) tr>:first-child{flex-basis:100%}.cramped .figures:not(.scores) td{border:0;flex-basis:0;padding-top:0}.figures td{white-space:nowrap}.figures th:first-child{text-align:start;padding-inline:0}.figures thead th{font-size:calc(.75 * var(--rem,16px));color:var(--muted);border:0;font-weight:600}.figures tfoot :is(th,td){font-weight:700}.figures :is(th,td)[aria-current]{color:var(--accent-text);background:var(--tint);font-weight:700}.figures thead [aria-current]{border-radius:8px 8px 0 0}.figures tfoot [aria-current]{border-radius:0 0 8px 8px}.scrolling{overflow-x:auto}.scores .hand{--card:21px;--card-height:24px;margin-top:1px}.scores .hand .rank{font-size:.54em;top:.1em}.scores .hand .card{box-shadow:0 0 0 1px #0003}.sheet .scores tbody th{font-size:calc(.8125 * var(--rem,16px));padding-block:2px 4px;line-height:1.2}.scores .badge{white-space:nowrap;margin-left:8px;padding:1px 7px}.deal{font-size:calc(.8125 * var(--rem,16px));color:var(--muted)}.deal summary{min-height:var(--target);text-underline-offset:3px;cursor:pointer;justify-content:center;align-items:center;gap:6px;font-weight:600;-webkit-text-decoration:underline dotted;text-decoration:underline dotted;display:flex}.deal summary::-webkit-details-marker{display:none}.deal[data-state=verified] summary{color:var(--accent-text)}.deal[data-state=failed] summary{color:var(--problem)}.deal>:not(summary),.deal dd+dt{margin-top:8px}.deal dt{font-weight:600}.deal :is(code,pre){font-family:ui-monospace,Menlo,Consolas,monospace;font-size:calc(.75 * var(--rem,16px));color:var(--ink);white-space:pre-wrap;overflow-wrap:anywhere;-webkit-hyphens:manual;hyphens:manual;line-height:1.45}.deal pre{background:var(--sunken);border-radius:10px;padding:10px}.status{--card:58px;grid-template:1fr auto/auto minmax(0,1fr) auto;align-items:center;gap:4px 14px;padding:0 6px;display:grid}.next-card{box-shadow:3px 3px 0 -1px var(--paper), 3px 3px 0 0 var(--edge);border-radius:8px;grid-row:span 2}.next-card .card:not(.back){animation:.22s cubic-bezier(.2,.8,.3,1) turn-over}.status .headline{font-size:calc(1.1875 * var(--rem,16px));letter-spacing:-.01em;font-weight:700;line-height:1.25}.status .meter{grid-column:2/-1;margin-bottom:2px}.score{white-space:nowrap;justify-items:end;display:grid}.score b{min-width:3ch;font-size:calc(2.25 * var(--rem,16px));letter-spacing:-.03em;text-align:end;line-height:1}.score .raised{transform-origin:100%;animation:.5s .15s raise}.narrow .status{column-gap:8px;padding:0 2px}.narrow .status .score b{font-size:calc(1.75 * var(--rem,16px))}.cramped .status{--card:76px;grid-template:"score score""card words""meter meter"/auto minmax(0,1fr)}.cramped .next-card{grid-area:card}.cramped .status .words{grid-area:words}.cramped .status .meter{grid-area:meter}.cramped .status .score{grid-area:score;justify-content:flex-end;align-items:baseline;gap:8px;display:flex}.cramped .status .score b{font-size:calc(1.5 * var(--rem,16px))}.cramped .status .headline{font-size:calc(1 * var(--rem,16px))}@keyframes turn-over{0%{transform:perspective(300px)rotateY(-80deg)}}@keyframes raise{40%{transform:scale(1.25)}}.stepper{grid-template-columns:minmax(0,1fr);gap:8px;display:grid}.caption{flex-wrap:nowrap;padding:0 4px}.caption .score b{font-size:calc(1.75 * var(--rem,16px))}.cramped .caption{flex-direction:column-reverse;align-items:stretch}.transport{align-items:center;gap:8px;display:flex}.transport input{min-width:0;height:var(--target);accent-color:var(--accent);flex:1;margin:0}.dealt{--card:36px;flex-wrap:wrap;margin:-4px;display:flex}.wide .dealt{--card:42px}.dealt button{background:0 0;border:0;padding:4px}.dealt [aria-current=step] .card{box-shadow:0 0 0 3px var(--accent-text)}.dealt .to-come .card{filter:grayscale()brightness(.88);transform:scale(.88)}.sheet{width:100%;max-width:calc(28.75 * var(--rem,16px));color:inherit;background:var(--surface);box-shadow:0 0 0 1px var(--rule);border:0;padding:0;animation:.22s ease-out rise}.sheet>.stack{padding:10px 18px 18px}.cramped .sheet>.stack{padding-inline:12px}.sheet .heading{flex-wrap:nowrap;margin:0 -10px -8px 0}.sheet .heading h2{min-width:0;font-size:calc(1.1875 * var(--rem,16px))}poker-sheet:not([contained]) .sheet{max-width:min(100%, calc(28.75 * var(--rem,16px)));max-height:calc(100dvh - 16px);padding-bottom:env(safe-area-inset-bottom);overscroll-behavior:contain;border-radius:22px 22px 0 0;margin:auto auto 0}.roomy poker-sheet:not([contained]) .sheet{border-radius:22px;margin:auto}.sheet::backdrop{background:#06100c99}poker-sheet[contained] .sheet{border-radius:var(--radius);align-self:center;margin:0 auto;position:sticky;inset:8px auto}@keyframes rise{0%{opacity:0;transform:translateY(24px)}}.views[aria-busy]>.view{pointer-events:none;opacity:.5;transition:opacity .2s .3s}.holding-taps>*,.holding-taps dialog,.holding-taps ::backdrop{pointer-events:none}.one-em{width:1em;position:absolute}.loading{--card:58px;padding:calc(4 * var(--rem,16px)) 0;color:var(--muted);justify-items:center;gap:14px;display:grid}.loading .card{animation:.8s ease-in-out infinite alternate sway}.banner,.notice{border-radius:var(--small-radius);min-height:40px;font-size:calc(.875 * var(--rem,16px));text-align:center;text-wrap:balance;align-items:center;padding:4px 12px;line-height:1.2;display:grid}.banner{font-size:calc(.8125 * var(--rem,16px));color:var(--on-gold);background:var(--gold);font-weight:600}#connection,.notices{z-index:8;pointer-events:none}.notices{justify-content:center;display:flex}.notice{width:min(100%, calc(36 * var(--rem,16px)));min-height:calc(2.875 * var(--rem,16px));color:var(--page);background:var(--ink);animation:.2s ease-out rise;box-shadow:0 6px 24px #0004}@keyframes sway{0%{transform:rotate(-8deg)}to{transform:rotate(8deg)}}.chart{font-size:calc(.6875 * var(--rem,16px));color:var(--muted);white-space:nowrap;grid-template-columns:minmax(0,1fr);display:grid}.chart svg{width:100%;height:calc(5.5 * var(--rem,16px));max-height:140px;overflow:visible}.chart path{vector-effect:non-scaling-stroke}.axis{height:1.5em;position:relative}.axis span{position:absolute;bottom:0}.callout{font-size:calc(.75 * var(--rem,16px));color:var(--ink);font-weight:700}.chart .rule{stroke:var(--rule)}.chart .pointer{stroke:var(--muted);stroke-dasharray:2 3}.chart .bar{fill:var(--accent-text);opacity:.4}.chart .bar.own{opacity:1}.levelled{grid-template-columns:auto minmax(0,1fr);gap:4px;margin-top:.5em}.forecast svg{cursor:pointer;height:auto;max-height:none}.levelled .axis{grid-column:2}.levels{flex-direction:column;justify-content:space-between;align-items:flex-end;margin-block:-.5em;line-height:1;display:flex}.chart .area{fill:var(--accent-text);opacity:.1}.chart .trend{fill:none;stroke-linejoin:round;stroke-linecap:round;stroke:var(--accent-text);stroke-width:2.2px}.chart .slip{fill:var(--problem);stroke:var(--surface);stroke-width:1.5px}.today{--muted:var(--on-felt);--accent:var(--felt-button);--accent-text:var(--felt-gold);--on-accent:var(--on-felt-button);border-radius:var(--radius);color:var(--on-felt);background:radial-gradient(circle at 80% 0, var(--felt) 35%, var(--felt-edge)) var(--felt);grid-template-columns:minmax(0,1fr);gap:8px;padding:18px 16px 14px;display:grid;position:relative;overflow:hidden}.today .fan{--card:40px;position:absolute;top:22px;right:10px}.today :is(h2,.eyebrow){margin-right:108px}.today h2{min-height:2.4em;font-size:calc(1.375 * var(--rem,16px));margin-bottom:4px;line-height:1.2}.narrow .today .fan{display:none}.narrow .today :is(h2,.eyebrow){min-height:0;margin-right:0}.cramped .today h2{font-size:calc(1.125 * var(--rem,16px))}.today .buttons{margin:6px 0}.today .primary{border-color:#fff6}.today .buttons>:not(.primary){color:inherit;background-color:#0000;border-color:currentColor}.streak{align-items:center;gap:4px;font-weight:700;display:flex}.streak .icon{color:var(--felt-gold)}.steps{counter-reset:step;grid-template-columns:minmax(0,1fr);gap:14px;display:grid}.steps li{padding-left:calc(calc(1.5 * var(--rem,16px)) + 12px);font-size:calc(.9375 * var(--rem,16px));position:relative}.steps li:before{content:counter(step);counter-increment:step;width:calc(1.625 * var(--rem,16px));height:calc(1.625 * var(--rem,16px));color:var(--accent-text);background:var(--tint);border-radius:50%;place-items:center;font-weight:700;display:grid;position:absolute;left:0}.steps .hand{--card:36px;margin-top:8px}.invitation{flex-wrap:wrap;justify-content:center;gap:12px;display:flex}.invitation .grow{flex-basis:calc(12.5 * var(--rem,16px))}.invitation textarea{font-size:calc(.8125 * var(--rem,16px))}.qr{fill:#000;shape-rendering:crispedges;background:#fff;border-radius:8px;width:180px}.grids{grid-template-columns:repeat(auto-fill, minmax(min(46%, calc(13 * var(--rem,16px))), 1fr));align-items:end;gap:10px 8px;display:grid}.cramped .grids{grid-template-columns:minmax(0,1fr)}.grids .row{gap:4px;padding-inline:0}.small-grid{--card:calc((var(--width,150px) - 8px) / 5);background:var(--felt);border-radius:8px;grid-template-columns:repeat(5,minmax(0,1fr));gap:2px;padding:4px;display:grid}.small-grid .card{aspect-ratio:1/1.3;width:auto;height:auto}.play{max-width:calc(26 * var(--rem,16px));grid-template-columns:minmax(0,1fr);gap:10px;margin:auto;padding:4px 8px 10px;display:grid}.note{min-height:calc(2 * var(--rem,16px));font-size:calc(.75 * var(--rem,16px));align-items:center;gap:0 10px;margin-top:-4px;padding:0 6px;line-height:1.25;display:flex}.note :is(a,b,.pressing){font-weight:600}.note a{margin-block:-6px calc(-1.5 * var(--rem,16px));padding-block:6px calc(1.5 * var(--rem,16px));align-self:flex-start}.note .seed{max-width:35%;font-size:calc(.75 * var(--rem,16px));flex-direction:column;align-items:flex-end;gap:1px;margin-block:-6px;padding:0}.seed bdi{max-width:100%;color:var(--accent-text);text-overflow:ellipsis;white-space:nowrap;font-weight:600;text-decoration:underline;overflow:hidden}.cramped .note{flex-direction:column;align-items:stretch}.cramped .note .seed{flex-direction:row;justify-content:flex-start;gap:8px;max-width:100%;margin:0}.toolbar{flex-wrap:wrap;gap:6px;display:flex;position:relative}.toolbar>*{font-size:calc(.875 * var(--rem,16px));flex:auto;padding:2px 4px}.narrow .toolbar>*{font-size:calc(.8125 * var(--rem,16px))}.narrow:not(.cramped) .table-button .icon{display:none}.table-button{gap:4px}.table-button .icon{width:calc(1 * var(--rem,16px));color:var(--muted)}.table-button small{font-size:calc(.6875 * var(--rem,16px));color:var(--accent-text);display:block}.waiting-game{font-size:calc(.875 * var(--rem,16px));color:var(--accent-text);background:var(--tint);border-color:#0000}.reference{border:1px solid var(--rule);border-radius:var(--radius);background:var(--surface);padding:12px 16px;display:none}.cramped .reference{padding-inline:8px;display:block}.outcome{text-align:center;grid-template-columns:minmax(0,1fr);gap:8px;display:grid}.outcome .total{color:var(--muted)}.outcome .total b{font-size:calc(4 * var(--rem,16px));letter-spacing:-.03em;color:var(--ink);white-space:nowrap;line-height:1;animation:.5s ease-out .1s backwards pop;display:block}.cramped .outcome .total b{font-size:calc(3 * var(--rem,16px))}.triumph .total{background:radial-gradient(closest-side,#f5cd6b66,#f5cd6b00) 50%/240px 100% no-repeat}.outcome .badges{flex-wrap:wrap;justify-content:center;gap:6px;display:flex}.outcome .badge{font-size:calc(.875 * var(--rem,16px));padding:3px 12px}.outcome .meter{height:10px;margin-top:4px}.outcome .bar{animation:.9s ease-out .2s backwards fill}.sheet .deal{margin-block:-8px}.keeping p{flex:1 1 calc(11 * var(--rem,16px))}@keyframes pop{0%{opacity:0;transform:scale(.6)}60%{transform:scale(1.08)}}@keyframes fill{0%{width:0}}.replay h1{font-size:calc(1.25 * var(--rem,16px))}.summary h2{font-size:calc(1.125 * var(--rem,16px))}.summary h3{font-size:calc(.875 * var(--rem,16px));margin-bottom:-6px}.wide .replay{grid-template:auto auto 1fr / minmax(0, 1fr) calc(24.5 * var(--rem,16px));align-items:start;gap:0 32px;display:grid}.wide .replay .title{grid-area:1/1/2/3;margin-bottom:12px}.wide .stage{grid-area:2/1/4/2;position:sticky;top:12px}.wide .summary{margin-bottom:12px}.wide .replay :is(.summary,.aside){grid-column:2}.frame,.frame.dark{--radius:var(--poker-squares-radius,18px);--font:var(--poker-squares-font,var(--system-font));isolation:isolate;box-sizing:border-box;min-height:var(--poker-squares-frame-height,0);border-radius:var(--radius);background:var(--page);background-color:var(--poker-squares-background,var(--page));grid-template-columns:minmax(0,1fr);padding:8px;display:grid;position:relative}.frame:before{content:"";grid-area:1/1;grid-template-columns:minmax(0, calc(44 * var(--rem,16px)));display:grid}.palette{color:var(--poker-squares-text,transparent);background-color:var(--poker-squares-background,transparent);border-top-color:var(--poker-squares-accent,transparent);outline-color:var(--poker-squares-felt,transparent);forced-color-adjust:none;transition:all 1ms;position:absolute}.content,.sheet{grid-area:1/1}.content{flex-direction:column;justify-content:space-between;display:flex}.views,.view:has(.today){flex:1;grid-template-columns:minmax(0,1fr);display:grid}.today{align-content:center}.frame .today .fan{margin:0 0 8px -4px;display:flex;position:static}.frame .today :is(h2,.eyebrow){min-height:0;margin-right:0}.go-back{align-self:flex-start;padding-inline:0 8px}.covered{visibility:hidden}.footer{flex-wrap:wrap;justify-content:space-between;margin:2px 0 -6px;display:flex}.footer:not(:has(*)){display:none}.footer>*{padding-inline:6px}#connection,.notices{grid-area:1/1;align-self:end;position:sticky;bottom:4px}#connection:has(.banner)+.notices{padding-bottom:calc(3 * var(--rem,16px))}.frame :is(.play,.page),.wide .page.broad{padding:0}.frame .message{padding:calc(1.5 * var(--rem,16px)) 8px}.leaderboard,.failure{padding:8px}.failure{overflow-wrap:anywhere;gap:6px;display:grid}.stepper{max-width:calc(30 * var(--rem,16px));margin:auto}.roomy .play{grid-template:auto auto 1fr / minmax(0, 1fr) minmax(calc(16 * var(--rem,16px)), 42%);max-width:calc(52 * var(--rem,16px));gap:14px 16px}.roomy .play .felt{grid-area:1/1/-1;align-self:start}.roomy .status{padding:8px 0 0}.ample .reference{align-self:start;display:block}.ample .reference .figures :is(th,td){padding-block:2px}`,mf=`static/embed-Cnuomop0.css`,hf={background:`background-color`,text:`color`,accent:`border-top-color`,felt:`outline-color`},gf=`rgba(0, 0, 0, 0)`;function _f(e){let t=e.parentElement??e.getRootNode().host,{backgroundColor:n,color:r}=getComputedStyle(e),i=t?_f(t):V(hu(r||`black`));return!n||n===gf?i:hu(n,i)}var ep=class{#e=new EventTarget;on(e,t){this.#e.addEventListener(`value`,t=>e(t.detail),{signal:t})}emit(e){this.#e.dispatchEvent(new CustomEvent(`value`,{detail:e}))}},tp=class{#e;constructor(e,t,n){this.api=e,this.storage=t,this.session=n,this.outcomes=new ep,this.#e=new Map}hold(e){this.storage.save(`unsent`,[...this.#n(e.gameId),e])}release(e,t){let n=this.storage.load(`unsent`)?.find(t=>t.gameId===e);if(t!==void 0&&n&&n.turn!==t)return;let r=this.#n(e);this.storage.save(`unsent`,r.length>0?r:null),this.#e.get(e)?.stop.abort(),this.#e.delete(e)}async sendAll(){for(let e of this.storage.load(`unsent`)??[]){if(e.playerId!==this.session.player?.id||this.#e.has(e.gameId))continue;let t=new AbortController;this.#e.set(e.gameId,{done:this.#t(e,t.signal),stop:t})}await Promise.all([...this.#e.values()].map(({done:e})=>e))}async settled(e){await this.#e.get(e??``)?.done}async#t(e,t){let{gameId:n,turn:r,row:i,col:a,table:o}=e,s=this.api.with({signal:t,token:this.session.token,waitWhenLimited:!0}),c=null;try{o&&await s.changeTable(n,{table:o}),{game:c}=await s.placeCard(n,{turn:r,row:i,col:a})}catch(e){if(fo(e))return}this.#e.delete(n),this.release(n,r),this.outcomes.emit({unsent:e,game:c})}#n(e){return(this.storage.load(`unsent`)??[]).filter(t=>t.gameId!==e)}},np=class{constructor(){this.service=null,this.#e=new Map}#e;async read(e){let[{tables:t},n]=await Promise.all([e.listTables(),e.getService()]);for(let e of t)this.#e.set(e.id,e);this.service=n}async readTablesOf(e,...t){let n=new Set(t.map(({table:e})=>e).filter(e=>!this.#e.has(e)));await Promise.all([...n].map(async t=>this.#e.set(t,await e.getTable(t))))}findTable(e){return this.#e.get(e)}table(e){let t=this.findTable(e);if(!t)throw Error(`The table ${e} has not been read.`);return t}get tablesInUse(){return[...this.#e.values()].filter(({retired:e})=>!e)}},rp=class{#e;#t;#n;constructor(e,t){this.storage=e,this.server=t,this.signedIn=new ep,this.asksFirst=!0,this.#e=null,this.#t=!1}get token(){let e=this.onlyPlayerId&&this.onlyPlayerId!==this.storage.load(`player`)?.id;return this.wasRefused||e?null:this.storage.load(`token`)}get player(){return this.token?this.storage.load(`player`):null}get wasRefused(){return this.#e!==null&&this.storage.load(`token`)===this.#e}get needsAsking(){return this.asksFirst&&(!!this.storage.load(`signed-out`)||this.wasRefused)}get guestsAreOff(){return this.#t||this.server.service?.guests===!1}setTokenAside(){this.#e=this.storage.load(`token`)}remember(e){return this.storage.save(`player`,e),e}async refresh(e){return this.token?this.remember(await e.getMe()):null}signIn(e,t){let{storage:n}=this;n.load(`player`)?.id!==t.id&&(n.save(`game`,null),n.save(`seat`,null)),this.#e=null,n.save(`signed-out`,null),this.remember(t),n.save(`token`,e),this.signedIn.emit()}async ensurePlayer(e){if(!this.token){if(this.needsAsking||this.guestsAreOff)throw new uo;await this.becomeGuest(e)}}async becomeGuest(e){await this.#n?.catch(()=>void 0),this.token||await(this.#n=this.#r(e))}async endOldToken(e,t){this.endAtNextVisit(t),await e.with({token:t}).revokeToken().catch(I(`unauthenticated`));let n=this.tokensToEnd.filter(e=>e!==t);this.storage.save(`ending`,n.length>0?n:null)}endAtNextVisit(e){this.storage.save(`ending`,[...new Set([...this.tokensToEnd,e])])}get tokensToEnd(){return(this.storage.load(`ending`)??[]).filter(e=>e!==this.storage.load(`token`))}async#r(e){let t=await e.createGuest().catch(e=>{throw this.#t=F(e,`guests_disabled`),this.#t?new uo:e});this.token||this.signIn(t.token,t.player)}},ip=class{#e=new Map;constructor(e){this.prefix=e}load(e){if(this.#e.has(e))return this.#e.get(e);try{return JSON.parse(localStorage.getItem(this.prefix+e)??`null`)}catch{return null}}save(e,t){try{t===null?localStorage.removeItem(this.prefix+e):localStorage.setItem(this.prefix+e,JSON.stringify(t)),this.#e.delete(e)}catch{this.#e.set(e,t)}}isSaved(e){return!this.#e.has(e)}removeAllBut(...e){for(let t of[...this.#e.keys(),...this.#t()])e.includes(t)||this.save(t,null)}onChangeInOtherTab(e,t,n){addEventListener(`storage`,n=>n.key===this.prefix+e&&t(),{signal:n})}#t(){try{return Object.keys(localStorage).filter(e=>e.startsWith(this.prefix)).map(e=>e.slice(this.prefix.length))}catch{return[]}}},ap=class{constructor(e,t,n=new np){this.root=e,this.server=n,this.connection=new ep;let r=this.storage=new ip(t),i=this.session=new rp(r,n),a=null;this.api=new so({baseUrl:e,token:()=>i.token,storage:{getItem:()=>r.load(`poker-squares-seen`)??a,setItem:(e,t)=>{i.token?r.save(`poker-squares-seen`,t):a=t}},retryFor:1/0,onConnection:e=>this.connection.emit(e)}),this.outbox=new tp(this.api,r,i)}},K=class extends Error{constructor(e){super(e),this.reason=e}},op=import.meta.url,sp=new URL(`.`,op),cp=1e4,lp=5,up=new class{#e;#t;#n;#r;#i;#a;constructor(){this.changed=new ep,this.#e=new np,this.#t=new ap(sp,`poker-squares-guest:${sp.href}:`,this.#e),this.#n=new ap(sp,`poker-squares-member:${sp.href}:`,this.#e),this.#r=null,this.#t.session.asksFirst=!1}get client(){return this.#r===null?this.#t:this.#n}get clients(){return[this.#t,this.#n]}setCode(e){e!==this.#r&&([this.#r,this.#a]=[e,void 0],this.changed.emit())}async arrive(){await(this.#i??=this.#o().catch(e=>{throw this.#i=void 0,e}));let{client:e}=this,t=this.#a??=this.#s(this.#r).then(()=>e.outbox.sendAll());if(await t.catch(e=>{throw!(e instanceof K)&&this.#a===t&&(this.#a=void 0),e}),e===this.#n&&!e.session.token)throw new K(`sign-in`)}async#o(){let e=()=>this.#e.read(this.#t.api.with({retryFor:0,token:null}));try{return await e()}catch(e){if(!F(e,`unreachable`))throw new K(`down`)}if(!(await fetch(op,{method:`HEAD`,cache:`no-store`}).catch(()=>null))?.ok)throw new K(`down`);await e().catch(e=>{throw new K(F(e,`unreachable`)?`origin`:`down`)})}async#s(e){let{api:t,session:n,storage:r}=this.#n;if(e===null)return;if(r.load(`sign-in-code`)===e){n.onlyPlayerId=r.load(`player`)?.id;return}let i=await this.#t.api.useLink(e).catch(I(`link_invalid`,`invalid_request`));if(!i)throw new K(`sign-in`);if(e!==this.#r)return n.endAtNextVisit(i.token);let a=r.load(`token`);if(r.load(`player`)?.id!==i.player.id&&r.removeAllBut(`ending`),n.onlyPlayerId=i.player.id,n.signIn(i.token,i.player),r.save(`sign-in-code`,e),i.adopted){for(let e of[`poker-squares-seen`,`unsent`,`hints`])r.save(e,this.#t.storage.load(e));this.#t.storage.removeAllBut()}a&&n.endAtNextVisit(a),setTimeout(()=>void Promise.allSettled(n.tokensToEnd.map(e=>n.endOldToken(t,e))),n.tokensToEnd.length<lp?cp:0)}},dp=2e3,fp=3e4,pp=class extends df{constructor(...e){super(...e),this.siteLink=!1,this.hasLanguage=!1,this.isEmbedded=!0,this.#e=Object.assign(document.createElement(`span`),{className:`palette`}),this.#t=!1,this.#n=!1,this.#r=0,this.#i=!1}#e;#t;#n;#r;#i;#a;get client(){return up.client}get frame(){return this.renderRoot}get isLanguageKnown(){return this.hasLanguage}createRenderRoot(){let e=this.attachShadow({mode:`open`}),t=Object.assign(document.createElement(`div`),{className:`frame`});if(t.append(this.#e,Object.assign(document.createElement(`span`),{className:`one-em`})),`adoptedStyleSheets`in Document.prototype){let t=new CSSStyleSheet;t.replaceSync(pf),e.adoptedStyleSheets=[t]}else{let t=Object.assign(document.createElement(`link`),{rel:`stylesheet`});t.href=new URL(mf,this.client.root).href,t.addEventListener(`load`,()=>this.#l()),e.append(t)}return e.append(t),t}onConnect(e){super.onConnect(e);let{frame:t}=this;(function(e,t,n,r){let i=e.querySelector(`.one-em`);if(!i)throw Error("A shell must draw an element of the class `one-em`.");let a=()=>{let r=parseFloat(getComputedStyle(i).fontSize);if(t.clientWidth===0)return;e.style.setProperty(`--rem`,`${r}px`);let a=n({width:t.clientWidth/r,height:t.clientHeight/r});for(let[t,n]of Object.entries(a))e.classList.toggle(t,n)},o=new ResizeObserver(a);o.observe(t),o.observe(i),r.addEventListener(`abort`,()=>o.disconnect()),a()})(t,t,e=>({...ff(e),ample:e.width>=45}),e),function(e,t){mu.addEventListener(`change`,()=>e(mu.matches),{signal:t}),e(mu.matches)}(e=>{this.#t=e,this.#l()},e),this.#e.addEventListener(`transitionend`,()=>this.#l(),{signal:e});let n=new ResizeObserver(()=>this.#l());n.observe(t),e.addEventListener(`abort`,()=>n.disconnect()),t.addEventListener(`click`,e=>this.#u(e),{signal:e});let r=new MutationObserver(()=>this.#c!==this.words.language&&this.redraw());r.observe(document,{subtree:!0,attributeFilter:[`lang`]}),r.observe(this,{attributeFilter:[`lang`]}),e.addEventListener(`abort`,()=>r.disconnect()),up.changed.on(()=>this.restart(),e)}willUpdate(e){this.hasUpdated&&(e.has(`theme`)&&this.#l(),this.settings.some(t=>e.has(t))?this.restart():e.has(`theme`)&&this.#n&&this.redraw())}restart(){this.redraw()}render(){let{words:e,client:t}=this,n=t.server.service?.name,r=this.siteLink&&n?S`<a class="button quiet" href=${j(t,...this.siteRoute)}
>${e.t(`embed-open-site`,{site:n})}</a
>`:T;return S`
<div class="content ${this.sheets.isOpen?`covered`:``}">
${this.renderHeader()}
<div
class="views"
tabindex="-1"
aria-busy=${this.isLoading?`true`:T}
@keydown=${this.enterGrid}
>
${this.renderView()}
</div>
<div class="footer">
${this.hasLanguage&&!this.#n?this.renderFooter():T}${r}
</div>
</div>
${this.renderOverlays(!0)}
`}renderHeader(){return T}renderFooter(){return T}async loadView(e){this.#i=this.#o!==null,await Promise.resolve();let t=up.arrive(),[n]=await Promise.all([function(e,t){let n=lu.get(e);return n||(n=du(e,t).catch(()=>(lu.delete(e),au)),lu.set(e,n)),n}(this.#c,this.client.root),Promise.allSettled([t])]);if(e.aborted)return T;[this.words,this.hasLanguage,this.#n]=[n,!0,!1],this.frame.lang=n.language;let{token:r}=this.client.session;try{if(es(this,[...this.settings,`theme`,`signincode`]),![`light`,`dark`,`auto`,``].includes(this.#s))throw new L(`value`,`theme`,this.#s);await t;let n=await this.loadContent(this.contextFor(e,{id:`embed`,lengths:{}}));return this.#r=0,n}catch(t){return e.aborted?T:F(t,`unauthenticated`)&&r?(this.report(t,r),this.renderLoading()):(this.#n=!0,this.#d(t,e))}}onArrival(){this.#i&&(this.#o||document.activeElement===document.body)&&this.views.focus({preventScroll:!0})}onSheet(e){super.onSheet(e);let t=this.#o;t&&(e&&!t.closest(`dialog`)&&(this.#a=t),this.updateComplete.then(()=>{this.sheets.isOpen?this.sheets.focus():(this.#a?.isConnected?this.#a:this.views).focus({preventScroll:!0})}))}askToSignIn(){this.feedback.notify(this.words.t(`challenge-who-can-enter`,{way:`publisher`}))}get#o(){return this.shadowRoot?.activeElement}get#s(){return(this.theme??``).trim().toLowerCase()}get#c(){return uu(this.closest(`[lang]`)?.getAttribute(`lang`),document.documentElement.lang)}#l(){{let e=this,t=this.frame,n=this.#e,r=this.#s===`dark`||this.#s!==`light`&&this.#t,i=getComputedStyle(n),a=_f(e),o=e=>{let t=i.getPropertyValue(hf[e]);return t&&t!==gf?hu(t,a):e===`background`&&i.getPropertyValue(`--poker-squares-background`).trim()?a:void 0},[s,c,l,u]=[o(`background`),o(`text`),o(`accent`),o(`felt`)],d=s?V(s)===pu:c?V(c)===fu:r;t.classList.toggle(`dark`,d);for(let e of[...t.style])e!==`--rem`&&t.style.removeProperty(e);let f=e=>hu(getComputedStyle(t).getPropertyValue(`--${e}`).trim()),p={},m=s??f(`page`);if((s||c)&&Object.assign(p,function(e,t){return{page:e,ink:t,sunken:B(e,t,.07),surface:e,rule:B(e,t,.14),edge:B(e,t,.32),muted:ed(B(e,t,.14),B(t,e,.3))}}(m,ed(m,c??f(`ink`)))),s||c||l){let e=l??f(`accent`),t=B(m,e,.12),n=p.sunken??f(`sunken`),r=_u(m,t)>_u(m,n)?t:n;Object.assign(p,{accent:e,"on-accent":V(e),"accent-text":ed(r,e),problem:ed(m,f(`problem`)),tint:t})}if(l&&Object.assign(p,{"felt-button":l,"on-felt-button":V(l)}),u){let e=B(u,V(u)===pu?fu:pu,.18);Object.assign(p,{felt:u,"felt-edge":e,"on-felt":V(u),"felt-gold":ed(u,f(`gold`))})}for(let[e,n]of Object.entries(p))t.style.setProperty(`--${e}`,gu(n))}}#u(e){let t=e.target.closest(`a`);if(!t)return;let n=j(this.client),r=t.href.startsWith(n)?t.href.slice(n.length).split(`/`).map(decodeURIComponent):[];if(!e.ctrlKey&&!e.metaKey&&!e.shiftKey&&!t.closest(`.footer`)&&this.openHere(r))return e.preventDefault();Object.assign(t,{target:`_blank`,rel:`noopener`})}#d(e,t){let{t:n}=this.words,[r,i]=[n(`failed`),rd(this.words,e)];if(e instanceof L){let{problem:t,attribute:a,value:o}=e;[r,i]=[n(`embed-bad-setup`),n(`embed-bad-attribute`,{problem:t,attribute:a,value:o})]}else if(e instanceof K){let{reason:t}=e;[r,i]=[n(`embed-cannot-start`,{reason:t}),n(`embed-cannot-start-about`,{reason:t,origin})]}else!nd(e)&&!fo(e)&&reportError(e);if(nd(e)||e instanceof K&&e.reason!==`sign-in`){let e=setTimeout(this.redraw,Math.min(dp*2**this.#r++,fp));t.addEventListener(`abort`,()=>clearTimeout(e))}return S`<div class="failure">
<p><b>${r}</b></p>
<p class="muted">${i}</p>
</div>`}};H([_()],pp.prototype,`theme`,void 0),H([_({type:Boolean,attribute:`site-link`})],pp.prototype,`siteLink`,void 0),H([v()],pp.prototype,`hasLanguage`,void 0);var mp=1e3,hp=3e4,gp=1e4;async function _p({api:e,signal:t,report:n},{read:r,show:i,due:a=()=>1/0}){let o=``,[s,c,l]=[0,1/0,0],[u,d]=[!1,!1];async function f(){[u,d,c]=[!0,!1,1/0];try{let e=await r(),t=o;[o,c]=[JSON.stringify(e),a(e)],o!==t&&i(e)}finally{[u,s]=[!1,Date.now()]}}return await f(),function(e,t,n){if(t.aborted)return;let r=setInterval(n,e);t.addEventListener(`abort`,()=>clearInterval(r))}(mp,t,function(){u||document.hidden||e.now()<c&&Math.abs(Date.now()-s)<(d?l:hp)||(l=d?Math.min(l+mp,gp):0,f().catch(n))}),()=>{d=!0}}function em(e,t,n=1/0){_p(e,{read:t,show:t=>t&&e.redraw(),due:()=>n}).catch(e.report)}function tm(...e){let t=e.map(({status:e,opens_at:t,closes_at:n,final_at:r,reveals_at:i,deal:a,live:o})=>{if(o&&e===`finishing`)return 1/0;let s={upcoming:t,open:n,finishing:r}[e];return s||a.seed===null?Date.parse(s??i):1/0});return Math.min(...t)}function nm(e,t){return e.counted===!1?e.mode===`practice`?`practice`:e.mode===`live`?`live`:t&&Date.parse(e.finished_at??``)<Date.parse(t.final_at)?`void`:`late`:null}async function rm({api:e,server:t},n){return await t.readTablesOf(e,n),{challenge:n,game:n.game_id?await e.getGame(n.game_id).catch(I(`not_found`)):null}}async function im({api:e,session:t},n){if(!t.player)return null;let{entries:r,total:i}=await e.getLeaderboard(n,{players:t.player.id});return r[0]?{...r[0],total:i}:null}async function am(e,t,n){let{api:r,server:i}=e,[,a,o=``]=/^(challenge|series):(.*)/i.exec(t)??[],[s,c,l,u]=await Promise.all([r.getLeaderboard(t,n),im(e,t),a?.toLowerCase()===`challenge`?r.getChallenge(o).then(t=>rm(e,t)):null,a?.toLowerCase()===`series`?r.getSeries(o):null]);await i.readTablesOf(r,s);let d=s.id.toLowerCase()!==t.toLowerCase();return{board:s,status:l?.challenge.status??(d?`open`:sm(r.now(),s)),own:c,series:u,attempt:l&&{...l,standing:c}}}function om({attempt:e,board:t,status:n}){if(e)return tm(e.challenge);let r={upcoming:t.starts_at,open:t.ends_at,finishing:t.final_at}[n];return r?Date.parse(r):1/0}function sm(e,{starts_at:t,ends_at:n,final_at:r}){return!t||!n||!r?`open`:e<Date.parse(t)?`upcoming`:e<Date.parse(n)?`open`:e<Date.parse(r)?`finishing`:`closed`}var cm=(e,t,n)=>{let r=new Map;for(let i=t;i<=n;i++)r.set(e[i],i);return r},lm=ir(class extends ar{constructor(e){if(super(e),e.type!==k.CHILD)throw Error(`repeat() can only be used in text expressions`)}dt(e,t,n){let r;n===void 0?n=t:t!==void 0&&(r=t);let i=[],a=[],o=0;for(let t of e)i[o]=r?r(t,o):o,a[o]=n(t,o),o++;return{values:a,keys:i}}render(e,t,n){return this.dt(e,t,n).values}update(e,[t,n,r]){let i=e._$AH,{values:a,keys:o}=this.dt(t,n,r);if(!Array.isArray(i))return this.ut=o,a;let s=this.ut??=[],c=[],l,u,d=0,f=i.length-1,p=0,m=a.length-1;for(;d<=f&&p<=m;)if(i[d]===null)d++;else if(i[f]===null)f--;else if(s[d]===o[p])c[p]=O(i[d],a[p]),d++,p++;else if(s[f]===o[m])c[m]=O(i[f],a[m]),f--,m--;else if(s[d]===o[m])c[m]=O(i[d],a[m]),er(e,c[m+1],i[d]),d++,m--;else if(s[f]===o[p])c[p]=O(i[f],a[p]),er(e,i[d],i[f]),f--,p++;else if(l===void 0&&(l=cm(o,p,m),u=cm(s,d,f)),l.has(s[d])){if(l.has(s[f])){let t=u.get(o[p]),n=t===void 0?null:i[t];if(n===null){let t=er(e,i[d]);O(t,a[p]),c[p]=t}else c[p]=O(n,a[p]),er(e,i[d],n),i[t]=null;p++}else rr(i[f]),f--}else rr(i[d]),d++;for(;p<=m;){let t=er(e,c[m+1]);O(t,a[p]),c[p++]=t}for(;d<=f;){let e=i[d++];e!==null&&rr(e)}return this.ut=o,nr(e,c),w}}),q=e=>S`<bdi translate="no">${e}</bdi>`;function um(e,t,n){let r=t.verified?S`<span class="verified" role="img" aria-label=${e.t(`player-verified`)}>${W(`check`)}</span>`:T,i=n?S` <span class="tag" translate="no">#${n}</span>`:T;return S`<span class="name">${[q(e.player(t)),i,r]}</span>`}var dm=class extends un{constructor(...e){super(...e),this.entries=[],this.own=null,this.linkOf=()=>null}render(){let e=function(e,t){if(!t||e.some(({player:e})=>e.id===t.player.id))return e;let n=e.at(-1),r=n&&(t.rank-n.rank||Date.parse(t.achieved_at)-Date.parse(n.achieved_at)||(t.player.id<n.player.id?-1:1));return r&&r<0?[t,...e]:[...e,t]}(this.entries,this.own);if(e.length===0)return T;let t=function(e){let t=new Map;for(let{id:n,name:r}of e){let e=r.normalize(`NFKC`).toLowerCase().replace(/[\s.]/g,``);t.set(e,[...t.get(e)??[],n])}let n=[...t.values()].filter(e=>e.length>1).flat();return new Map(n.map(e=>[e,e.slice(0,3)]))}(e.map(({player:e})=>e));return S`<ol class="rows entries">
${lm(e,({player:e})=>e.id,e=>this.#e(e,t.get(e.player.id)))}
</ol>`}#e(e,t){let{t:n}=this.words,r=e.player.id===this.own?.player.id,i=this.linkOf(e),a=[um(this.words,e.player,t),r?S`<span class="badge">${n(`board-you`)}</span>`:T,e.played?S`<span class="small muted">${n(`board-deals`,{count:e.played})}</span>`:T],o=[function(e,t){return S`<span class="place" data-rank=${t}>${[S`<span class="unseen">${e.t(`board-rank`)} </span>`,e.number(t)]}</span>`}(this.words,e.rank),S`<span class="who">${a}</span>`,fm(this.words,e.score,i?e.played?n(`series-results`):n(`replay`):``),W(i?`forward`:`lock`)];return S`<li class=${r?`own`:``}>
${i?S`<a class="row" href=${i}>${o}</a>`:S`<div class="row">${o}</div>`}
</li>`}};H([_({attribute:!1})],dm.prototype,`words`,void 0),H([_({attribute:!1})],dm.prototype,`entries`,void 0),H([_({attribute:!1})],dm.prototype,`own`,void 0),H([_({attribute:!1})],dm.prototype,`linkOf`,void 0),dm=H([e(`poker-board`)],dm);function fm(e,t,n=``){let r=e.t(`board-points`,{count:t})+(n&&`. ${n}`);return S`<b class="points">${[e.number(t),S`<span class="unseen"> ${r}</span>`]}</b>`}function pm(e,...t){return S`<section class="panel">${[S`<h2>${e}</h2>`,t]}</section>`}function mm(e,t,...n){return S`<div class="page message">
${fd()}
<h1>${e}</h1>
<p class="muted">${t}</p>
${n}
</div>`}function hm(e,t){return S`<span class="grow"><b>${e}</b> <span class="small muted">${t}</span></span>`}var gm=(...e)=>e.filter(Boolean).join(` · `),_m=({id:e,table:t})=>e===(e=>`skill:${e}`)(t);function eh({words:e,server:t},{id:n,table:r,challenge:i,series:a}){if(i)return e.challenge(i);if(a)return e.series(a,t.table(r));if(_m({id:n,table:r}))return e.t(`skill`);let o=ni(n);return o?e.capitalise(e.period(o)):e.t(`board-all-time`)}function th({t:e},{id:t,table:n,challenge:r,series:i}){return r?e(`board-counts-challenge`):_m({id:t,table:n})?e(`board-counts-skill`):i?i.best_of?e(`board-counts-best`,{count:i.best_of}):e(`board-counts-series`):e(`board-counts-ranked`,{period:ni(t)?.kind??`all`})}var nh=({t:e},t)=>e(`board-empty`,{status:t}),rh=5e3,ih=class extends fn{#e=0;#t;constructor(e,t,n){super(e),this.boardId=t,this.limit=n}async load(){this.page=await am(this.context,this.boardId,{limit:this.limit}),this.#e=Date.now()}setLive(e){e!==!!this.#t&&(this.#t?.abort(),this.#t=e?new AbortController:void 0,this.#t&&this.#n(this.#t.signal).catch(this.context.report))}render(){let{context:e}=this,{words:t,server:n,href:r}=e,{board:i,own:a,status:o,attempt:s,series:c}=this.page,l={...i,challenge:s?.challenge,series:c},u=s?.challenge.deal.seed===null;return S`<section class="leaderboard stack">
<div>
<h2>${q(eh(e,l))}</h2>
<p class="small muted">
${gm(t.table(n.table(i.table)),th(t,l))}
</p>
</div>
<poker-board .words=${t} .entries=${i.entries} .own=${a} .linkOf=${({player:e,game_id:t})=>c?r(`results`,c.id,e.id):u?null:r(`replay`,t)}></poker-board>
${i.total===0?S`<p class="empty muted">${nh(t,o)}</p>`:T}
${i.total>0?S`<p class="small muted">${t.t(`board-players`,{count:i.total})}</p>`:T}
</section>`}async#n(e){let t=this.context.api.with({signal:e}),n={...this.context,api:t,signal:t.signal},{boardId:r,limit:i}=this,a,o=await _p(n,{read:async()=>(a=void 0,Date.now()-this.#e>=rh&&(this.page=await am(n,r,{limit:i})),a&&s(a),this.#e=0,this.page),show:()=>void 0,due:om}),s=e=>{a=e;let{player:t}=n.session,r=e.entries.find(e=>e.player.id===t?.id);if(e.id!==this.page.board.id)return o();this.page={...this.page,board:e,own:r?{...r,total:e.total}:this.page.own},t&&!r&&o()};t.watchLeaderboard(r,{limit:i,onChange:s,onError:n.report})}};H([v()],ih.prototype,`page`,void 0),ih=H([e(`poker-live-board`)],ih);var[ah,oh]=[10,100],sh=class extends pp{constructor(...e){super(...e),this.settings=[`board`,`limit`],this.#t=!1,this.navigation={href:(...e)=>j(this.client,...e),go:()=>void 0,replace:()=>void 0,redraw:()=>this.redraw()},this.play=()=>void 0}#e;#t;openHere(){return!1}get siteRoute(){return[`boards`,this.board?.trim()??``]}onConnect(e){super.onConnect(e);for(let{connection:t,session:n,storage:r}of up.clients)t.on(this.feedback.showConnection,e),n.signedIn.on(this.redraw,e),r.onChangeInOtherTab(`token`,this.redraw,e);let t=!1,n=()=>{this.#t=t&&!document.hidden,this.#e?.setLive(this.#t)},r=new IntersectionObserver(e=>{t=e.at(-1)?.isIntersecting??!1,n()});r.observe(this),document.addEventListener(`visibilitychange`,n,{signal:e}),e.addEventListener(`abort`,()=>r.disconnect())}async loadContent(e){let[t,n]=[go(this,`board`,this.board),go(this,`limit`,this.limit)],r=Number(n??ah);if(!t)throw new L(`missing`,`board`);if(!Number.isInteger(r)||r<1||r>oh)throw new L(`value`,`limit`,n??``);let i=new ih(e,t,r);return await pn(i).catch(_o(`board`,t)),this.#e=i,i.setLive(this.#t),i}};H([_()],sh.prototype,`board`,void 0),H([_()],sh.prototype,`limit`,void 0),sh=H([e(`poker-squares-board`)],sh);function ch(e,t,n,r){let i=({id:e})=>e===n.id?`true`:T,a=e=>t=>t.points[e]??0,o=(n,r)=>S`
<tr>
<th scope="row">${n}</th>
${t.map(t=>S`<td aria-current=${i(t)}>${e.number(r(t))}</td>`)}
</tr>
`,s=t[0]??n,c=Object.keys(n.points).filter(e=>t.some(a(e))).sort((e,t)=>a(t)(s)-a(e)(s));return S`
<table class="figures scores">
<thead>
<tr>
<th scope="col">${e.t(`scores-hand`)}</th>
${t.map(t=>S`<th scope="col" aria-current=${i(t)}>${e.table(t)}</th>`)}
</tr>
</thead>
<tbody>
${c.map(t=>o([e.hand(t),r(t)],a(t)))}
</tbody>
<tfoot>
${o(e.t(`scores-to-win`),({win_at:e})=>e)}
</tfoot>
</table>
`}var lh=[`american`,`english`],uh=e=>lh.includes(e??``);function dh(e,{win_at:t,points:n}){let r=t>0?0:Math.min(t-1,10*Math.min(...Object.values(n)));return Math.max(0,Math.min(100,100*(e-r)/(t-r)))}var fh={royal_flush:`TS JS QS KS AS`,straight_flush:`5H 6H 7H 8H 9H`,four_of_a_kind:`9C 9D 9H 9S`,full_house:`KC KH KS 4D 4S`,flush:`2D 6D 9D JD KD`,straight:`4C 5H 6S 7D 8C`,three_of_a_kind:`7C 7H 7S`,two_pair:`JD JS 3C 3H`,pair:`AH AC`},ph=e=>fh[e]?(e=>S`<span class="hand">${e.split(` `).map(ud)}</span>`)(fh[e]):T,mh=({server:e},t)=>uh(t.id)?lh.map(t=>e.table(t)):[t];function hh({words:{t:e},sheets:t}){let n=(e,t,n)=>S`<li>
<b>${e}</b>
<p class="muted">${t}</p>
${n}
</li>`;t.open(e(`how-to-play`),({close:t})=>S`
<ol class="steps">
${n(e(`how-place`),e(`how-place-detail`))}
${n(e(`how-hands`),e(`how-hands-detail`),ph(`full_house`))}
${n(e(`how-plan`),e(`how-plan-detail`))}
</ol>
<p class="small muted">${e(`how-tables`)} ${e(`how-keys`)}</p>
<button class="primary" @click=${t}>${e(`how-done`)}</button>
`)}var gh=class{#e;constructor(e,t){this.host=e,this.milliseconds=t}get isRunning(){return this.#e!==void 0}start(){clearTimeout(this.#e),this.#e=setTimeout(()=>this.stop(),this.milliseconds),this.host.requestUpdate()}stop(){clearTimeout(this.#e),this.#e=void 0,this.host.requestUpdate()}};function J(e,t,n){let r=S`<b>${t}</b> <span>${e}</span>`;return n?S`<a class="fact" href=${n}>${r}</a>`:S`<p class="fact">${r}</p>`}function _h(e,t){return S`<div class="meter" aria-hidden="true">
<span class="bar" .style=${`width: ${dh(e,t)}%`}></span>
${t.grades.map(({at:e})=>(e=>S`<span class="notch" .style=${`left: ${dh(e,t)}%`}></span>`)(e))}
</div>`}var eg=4;function tg(e,t){return S`<span class="steady"><span>${e}</span>${[...t].sort((e,t)=>t.length-e.length).slice(0,eg).map(e=>S`<span data-room=${e} aria-hidden="true"></span>`)}</span>`}var ng=[...`23456789TJQKA`].flatMap(e=>[...`CDHS`].map(t=>e+t));function Y({report:e},t){return async n=>{n.preventDefault();let r=n instanceof SubmitEvent&&n.submitter||n.currentTarget;if(!r.hasAttribute(`aria-busy`)){r.setAttribute(`aria-busy`,`true`);try{await t(n)}catch(t){e(t)}finally{r.removeAttribute(`aria-busy`)}}}}var rg=[25e-5,.01,.025,.06,1/0],ig=.05;function ag(e,{squares:t},n){let r=t[0]?.expected_score??0,i=Object.values(n.points),a=Math.max(n.win_at,Math.max(...i)-Math.min(...i));return t.map(({row:t,col:n,expected_score:i})=>{let o=r-i,s=o<.05?0:rg.findIndex(e=>o<e*a),c=s===0?e.fixed(r,0):e.fixed(o,+(o<9.95));return{row:t,col:n,kind:`heat-${s}`,text:s===0?c:`−${c}`,said:s===0?e.t(`hint-best`,{amount:c}):e.t(`hint-loss`,{amount:c})}})}var og=1e3,sg=15e3,cg=class{#e;#t;#n=0;constructor(e,t,n,r){this.host=e,this.context=t,this.live=n,this.onError=r,t.storage.onChangeInOtherTab(`hints`,()=>this.#r(),t.signal)}get areOn(){let{mode:e,status:t}=this.live.game;return e===`practice`&&t===`active`&&this.context.storage.load(`hints`)!==!1}get marks(){let{words:e,server:t}=this.context;return!this.areOn||this.#e?.position!==this.#i?[]:ag(e,this.#e,t.table(this.live.game.table))}toggle(){this.context.storage.save(`hints`,!this.areOn),this.#r()}#r(){this.host.requestUpdate(),this.fetch()}fetch(){if(clearTimeout(this.#t),!this.areOn)return;let e=this.#i;this.context.api.getHint(this.live.game.id).then(t=>{e===this.#i&&t.card===this.live.game.next_card&&([this.#e,this.#n]=[{...t,position:e},0],this.host.requestUpdate())},t=>e===this.#i&&this.#a(t))}get#i(){return`${this.live.game.table}:${this.live.game.turn}`}#a(e){if(fo(e)||F(e,`game_over`))return;if(!(e instanceof N)||F(e,`not_found`,`unauthenticated`,`banned`))return this.onError(e);let{words:t,notify:n}=this.context;this.#n===0&&n(F(e,`computer_not_ready`)?t.t(`error`,{code:e.code}):t.t(`hint-late`));let r=Math.min(og*2**this.#n++,sg);clearTimeout(this.#t),this.#t=setTimeout(()=>this.fetch(),Math.max(r,e.retryAfter*1e3))}};function lg(e,t,n,r=[]){let{t:i}=e;return[n&&e.capitalise(i(`said-placed`,{card:e.card(n.card),square:e.square(n)})),...r.map(t=>i(`sentence`,{text:e.line(t)})),r.length>0&&i(`said-total`,{score:t.score}),t.next_card?i(`said-next`,{card:e.card(t.next_card),count:t.cards_left}):i(`said-over`)].filter(Boolean).join(` `)}async function ug({session:e},t,n){await e.ensurePlayer(t);let[{games:r},i]=await Promise.all([t.listMyGames({status:`active`}),e.refresh(t)]),a=n??i?.table;return r.find(e=>e.mode===`ranked`&&e.turn===0&&e.table===a)??t.startGame({table:n})}async function dg({session:e,words:t},n,{seed:r,table:i}){return await e.ensurePlayer(n),n.startGame(r?{seed:r,table:i}:{practice:!0,table:i}).catch(po(t.t(`seed-refused`)))}var fg=(e,t,n)=>Y(e,async()=>e.play(await dg(e,e.api,{seed:t,table:n}),{isSeeded:!0}));function pg({words:{t:e},href:t},...n){return S`<div class="buttons">
<a class="button" href=${t(`host`,`challenge`,...n)}>${e(`challenge-a-friend`)}</a>
<a class="button" href=${t(`host`,`live`,...n)}>${e(`live-game`)}</a>
<a class="button" href=${t(`join`)}>${e(`join`)}</a>
</div>`}function mg(e,t,{game:n,isSeeded:r}){let{table:i,deal:a}=n;return n.mode===`practice`?dg(e,t,r?{seed:a.seed,table:i}:{}):ug(e,t,e.isEmbedded?i:void 0)}function hg(e,t){let{t:n}=e.words,{game:r,isSeeded:i}=t;return e.isEmbedded&&r.challenge_id?T:S`<button class="primary" @click=${Y(e,async()=>e.play(await mg(e,e.api,t),{isSeeded:i}))}>
${r.challenge_id?n(`new-game`):n(`play-again`)}
</button>`}function gg(e,{waiting:t}){if(!t)return T;let{words:n}=e,r=t.mode===`ranked`?n.t(`back-to-ranked`,{count:t.turn}):gm(n.gameTitle(t),n.t(`carry-on`));return S`<button class="waiting-game" @click=${()=>e.play(t)}>
${W(`back`)} ${r}
</button>`}async function _g(e,t,n,r){let{words:i,sheets:a,href:o}=e,{t:s}=i,c=!n.game.challenge_id;async function l(t,i,o=0){let u=e.api.with({signal:i}),d=c?await n.refresh().catch(I(`not_found`)):null;u.signal.throwIfAborted();let f=d?.status===`active`?d:void 0;if(f&&r()>o)return function(t,n){a.open(s(`give-up-question`),({signal:r,close:i})=>S`
<p class="muted">${s(`give-up-warning`,{count:n})}</p>
<div class="buttons">
<button @click=${i}>${s(`keep-playing`)}</button>
<button class="danger" @click=${Y(e,()=>l(t,r,n))}>
${s(`give-up`)}
</button>
</div>
`)}(t,r());let p=await t.start(u);f&&e.client.outbox.release(f.id),e.play(p,{isSeeded:t.isSeeded,replaces:f?.id}),f&&e_(e,f,o).catch(e.report)}let u=(t,n)=>({start:r=>dg(e,r,{seed:t,table:n}),isSeeded:!!t}),d=e=>({start:t=>t.startGame({table:e})});if(e.isEmbedded){let{mode:t,deal:r,table:i}=n.game;return l(t===`practice`?u(r.seed,i):d(i),e.signal)}a.open(s(`new-game`),({signal:n})=>S`
${c?T:S`<p class="small muted">${s(`attempt-waits`)}</p>`}
${gg(e,t)}
<button class="choice" @click=${Y(e,()=>l(d(),n))}>
${hm(s(`game-title`,{mode:`ranked`}),s(`new-ranked-about`))}
</button>
<a class="button choice" href=${o(`daily`)}>${hm(s(`todays-daily`),s(`new-daily-about`))}</a>
${pg(e)}
<h3>${s(`practice-with-hints`)}</h3>
${function(e,t){let{words:n,storage:r}=e,{t:i}=n;return S`<form class="stack tight" @submit=${Y(e,e=>{let i=new FormData(e.target).get(`seed`).trim();return function(e,t,n,r){let{length:i}=[...n.normalize().trim()];if(i>r)throw new lo(e.t(`too-long`,{kind:t,most:r,length:i}))}(n,`seed`,i,128),r.save(`hints`,!0),t(i)})}>
<div class="field">
<input
name="seed"
aria-label=${i(`seed`)}
placeholder=${i(`seed-optional`)}
autocapitalize="none"
autocomplete="off"
spellcheck="false"
/>
<button>${i(`practise`)}</button>
</div>
<p class="small muted">${i(`seed-about`)}</p>
</form>`}(e,e=>l(u(e),n))}
`)}async function e_({client:e,words:t,notify:n},{id:r,turn:i},a){for(let t of new Set([i,a]))try{await e.api.abandonGame(r,{turn:t});return}catch(e){if(F(e,`game_over`,`not_found`))return;if(!F(e,`wrong_turn`))throw e}n(t.t(`give-up-kept`))}function t_(e,{status:t,final_at:n}){return t===`closed`?e.t(`counts-no-longer`):e.t(`counts-until`,{time:e.time(n)})}function n_({words:e,href:t,isEmbedded:n},r,i){let a=q(e.challenge(i)),o={closed:`problem pressing`,finishing:`pressing`}[i.status]??``;return S`
${n?S`<b>${a}</b>`:S`<a href=${t(`challenge`,i.id)}>${a}</a>`}
${r.status===`active`?S`<span class=${o}>${t_(e,i)}</span>`:T}
`}function r_(e,t){let{t:n}=e,{check:r,deal:i,placements:a}=t,[o,s,c]=i_(e,t),l=(e,t)=>t===null?T:S`<dt>${e}</dt>
<dd><code translate="no">${t}</code></dd>`,u=i.seed===null?null:a.map(({card:e})=>e).join(` `);return S`
<details class="deal" data-state=${r.status} ?open=${r.status===`failed`}>
<summary>${W(o)}${s}</summary>
<p>${c}</p>
<dl>
${l(n(`seed`),i.seed)} ${l(n(`deal-commitment`),r.commitment)}
${l(n(`deal-cards`),u)}
</dl>
${i.seed===null||r.status===`unknown_algorithm`?T:S`<p>${n(`deal-shell`)}</p>
<pre translate="no">${function(e){return`seed='${e.replaceAll(`'`,`'\\''`)}'
printf %s "$seed" | sha256sum
for card in {2,3,4,5,6,7,8,9,T,J,Q,K,A}{C,D,H,S}; do
echo "$(printf %s "$seed:$card" | sha256sum) $card"
done | sort | head -25 | awk '{print $3}' | xargs`}(i.seed)}</pre>`}
</details>
`}function i_(e,{check:t,deal:n,revealsAt:r}){let{t:i}=e,a=t.since??0;switch(t.status){case`sealed`:return[`lock`,r?i(`deal-sealed-until`,{time:e.time(r)}):i(`deal-sealed`),i(`deal-sealed-meaning`)];case`verified`:return[`check`,i(`deal-verified`,{move:a+1}),i(`deal-verified-meaning`,{count:a})];case`consistent`:return[`question`,i(`deal-consistent`),i(`deal-consistent-meaning`)];case`failed`:return[`close`,i(`deal-failed`),i(`deal-failed-meaning`,{fault:t.fault??`cards`})];case`unknown_algorithm`:return[`question`,i(`deal-unchecked`),i(`deal-unchecked-meaning`,{algorithm:n.algorithm})]}}function a_({score:e,luck:t,mistakes:n}){let[r,i]=[Math.round(e-t+n),Math.round(n)];return{score:e,expected:r,mistakes:i,luck:e-r+i}}function o_({t:e},t,n){let{luck:r,mistakes:i}=a_(t);return e(`review-luck-and-cost`,{luck:r>0?e(`review-luck-good`,{count:r}):r<0?e(`review-luck-bad`,{count:-r}):e(`review-luck-even`),cost:i===0?e(`review-cost-nothing`,{who:n}):e(`review-cost`,{who:n,count:i})})}var s_=/^#\/[a-z]+(\/[\w:%.~-]+){0,4}$/;function c_({words:e,server:t,storage:n,isEmbedded:r},i=`primary`){let a=t.service?.sign_in_url;return!a||r?null:S`<button class=${i} @click=${()=>{let e=new URL(a),t=location.hash.replace(/^#\/sign-in\/[^/]*\/?|^#\/sign-in-failed.*/,`#/`);s_.test(t)&&e.searchParams.set(`next`,t),n.save(`signing-in-from`,t),location.assign(e)}}>${e.t(`sign-in`)}</button>`}var[l_,u_]=[5,800];async function d_(e,t){let n=new AbortController,r=e.api.with({signal:n.signal}),i=await pn(new f_({...e,api:r,signal:r.signal},t));e.sheets.open(e.words.t(`result`),()=>i).signal.addEventListener(`abort`,()=>n.abort())}var f_=class extends fn{#e=!1;#t=!1;constructor(e,t){super(e),this.tabletop=t}async load(){let{context:e}=this,{api:t,storage:n,report:r}=e,i=p_(e.words,this.tabletop.game),a=await _p(e,{read:()=>this.#n(i),show:e=>{this.outcome=e,this.#r().catch(()=>this.#e=!1)},due:({challenge:e,daily:t})=>tm(...[e,t].filter(e=>e!==null))});i[0]&&t.watchLeaderboard(i[0].id,{limit:1,onChange:a,onError:r});let{player:o}=this.outcome;e.isEmbedded||!o||o.verified||n.load(`told-how-to-keep`)===o.id||(n.save(`told-how-to-keep`,o.id),this.#t=!0)}async#n(e){let{context:t}=this,{api:n,session:r}=t,{id:i,challenge_id:a,table:o}=this.tabletop.game,[s,{placements:c},l,u,d]=await Promise.all([r.refresh(n),n.listPlacements(i),a?n.getChallenge(a):null,t.isEmbedded?null:n.getChallenge(`daily-${uh(o)?o:`american`}-today`),Promise.all(e.map(async e=>({...e,standing:await im(t,e.id)})))]);return{player:s,placements:c,challenge:l,daily:u,ranks:d}}async#r(){let{api:e}=this.context,{id:t,mode:n,table:r}=this.tabletop.game;if(!(!(n===`ranked`||n===`challenge`&&this.outcome.challenge?.deal.seed)||this.#e)){this.#e=!0;for(let n=0;n<l_&&!this.split;n++)n&&await new Promise(e=>setTimeout(e,u_)),this.split=(await e.getProgress({table:r})).games.find(({game_id:e})=>e===t);this.split??=await e.getReview(t)}}render(){let{context:e,tabletop:t}=this,{api:n,words:r,href:i,isEmbedded:a}=e,{t:o}=r,{game:s}=t,{player:c,placements:l,challenge:u,daily:d,ranks:f}=this.outcome,p={...s.deal,seed:(u??s).deal.seed},m=n.checkDeal({...s,deal:p},l),h=d&&!d.game_id&&(c?.verified||!d.verified_only);return S`
${this.#i()}
<div class="facts">${this.#a()}</div>
${r_(r,{check:m,deal:p,placements:l,revealsAt:u?.reveals_at})}
${u?.host_id&&!a?S`<a class="button" href=${i(`challenge`,u.id)}>${o(`result-compare`)}</a>`:T}
${this.#t?this.#o():T}
<a class="button choice" href=${i(`review`,s.id)}>
${hm(o(`review`),this.split?o_(r,this.split,`you`):o(`result-review-about`))}
${W(`forward`)}
</a>
${gg(e,t)}
<div class="buttons">
${h?S`<a class="button" href=${i(`daily`,d.table)}>${o(`todays-daily`)}</a>`:T}
<button class=${a&&u?`primary`:``} @click=${()=>oi(e,s,u,u&&f[0]?.standing)}>${o(`share`)}</button>
${hg(e,t)}
</div>
`}#i(){let{words:e,server:t}=this.context,{t:n}=e,{game:r}=this.tabletop,{player:i,challenge:a,ranks:o}=this.outcome,s=t.table(r.table),c=(i?.stats[s.id]?.finished??0)>1&&o.some(({id:e,standing:t})=>e===s.id&&t?.game_id===r.id),[l,u]=[e.verdict(r),nm(r,a)];return S`
<div class="outcome ${r.won||c?`triumph`:``}">
<p class="eyebrow">
${a?q(e.challenge(a)):e.mode(r)} · ${e.table(s)}
</p>
<p class="total"><b>${e.number(r.score)}</b> ${n(`out-of`,{total:s.win_at})}</p>
${l||c?S`<p class="badges">
${l?S`<span class="badge">${l}</span>`:T}
${c?S`<span class="badge gold">${n(`result-new-best`)}</span>`:T}
</p>`:T}
${_h(r.score,s)}
<p class="small muted">${m_(e,r,s)} ${u&&n(`result-uncounted`,{why:u})}</p>
</div>
`}#a(){let{words:e,href:t}=this.context,{t:n}=e,{game:r}=this.tabletop,{player:i,ranks:a}=this.outcome,o=i?.stats[r.table]?.best??null;return[o===null?T:J(n(`result-best`),e.number(o)),a.map(({name:e,route:r,standing:i})=>i&&J(e,S`${n(`rank`,{rank:i.rank})} <small>${n(`out-of`,{total:i.total})}</small>`,t(...r))),i&&A(r.challenge_id)?J(n(`result-streak`),n(`day-count`,{count:i.streak.current})):T]}#o(){let e=c_(this.context,``);return S`<div class="spread keeping">
<p class="small muted">${this.context.words.t(`result-keep`,{way:e?`button`:`device`})}</p>
${e}
</div>`}};H([v()],f_.prototype,`outcome`,void 0),H([v()],f_.prototype,`split`,void 0),f_=H([e(`poker-result`)],f_);function p_({t:e},{counted:t,challenge_id:n,table:r}){return t?n?[{id:`challenge:${n}`,name:e(`board-rank`),route:[`challenge`,n]}]:[{id:`${r}:today`,name:e(`result-rank-today`),route:[`boards`,`${r}:today`]},{id:r,name:e(`result-rank-ever`),route:[`boards`,r]}]:[]}function m_(e,{score:t,won:n},r){let i=uh(r.id)?`traditional`:`own`;if(n)return e.t(`goal-reached`,{mark:i});let[a]=r.grades.filter(({at:e})=>e>t).sort((e,t)=>e.at-t.at);return a?e.t(`goal-grade`,{count:a.at-t,grade:e.grade(a.name)}):e.t(`goal-win`,{count:r.win_at-t,mark:i})}var h_=class{#e;constructor(e,t,n){this.host=e,this.context=t,this.live=n,t.storage.onChangeInOtherTab(`player`,()=>e.requestUpdate(),t.signal)}get onItsWay(){return this.#e?.table}async settled(){await Promise.allSettled([this.#e?.done])}render(){let{words:e,server:t,session:n,isEmbedded:r}=this.context;if(r)return T;let i=t.table(this.live.game.table),a=t.findTable(n.player?.table??``)??i,[o,s]=[e.aboutTable(i),e.t(`table-next`,e.aboutTable(a))];return S`<button
class="table-button"
aria-label=${[e.t(`table-scoring`,o),a!==i&&s].filter(Boolean).join(` `)}
@click=${Y(this.context,()=>this.#t())}
>
${W(`swap`)}
<span>${o.table} ${a===i?T:S`<small>${s}</small>`}</span>
</button>`}async#t(){let{words:e,server:t,session:n,sheets:r}=this.context,{game:i}=this.live,a=i.status===`active`&&i.turn===0&&i.mode!==`challenge`?i.table:n.player?.table,o=t.tablesInUse,s=o.find(({id:e})=>e!==a);if(o.length===2&&s)return this.#n(s);r.open(e.t(`table-choose`),({close:t})=>o.map(n=>{let r=Y(this.context,()=>(t(),this.#n(n)));return S`<button aria-pressed=${n.id===a} @click=${r}>
${e.table(n)}
</button>`}))}async#n(e){let t=this.#e={table:e.id,done:this.#r(e)};try{await t.done}finally{this.#e===t&&(this.#e=void 0),this.host.requestUpdate()}}async#r(e){let{api:t,session:n,words:r,notify:i}=this.context,a=r.aboutTable(e);if(this.live.game.mode===`challenge`)return n.remember(await t.updateMe({table:e.id})),i(`${r.t(`table-kept-by-challenge`)} ${r.t(`table-applies-next`,a)}`);let{applies:o,game:s}=await this.live.changeTable(e.id);n.player&&n.remember({...n.player,table:e.id}),i(o===`now`?r.t(`table-applies-now`,a):e.id===s.table?r.t(`table-stays`,a):r.t(`table-applies-next`,a))}},g_=900,__=700,X=class extends fn{#e;#t;#n;#r;#i;#a;constructor(e,t){super(e),this.tabletop=t,this.pending=null,this.#r=new gh(this,300),this.#i=new gh(this,__),this.#a=new gh(this,800),this.#m=e=>{let{words:t,notify:n,redraw:r,report:i}=this.context;if(!F(e,`not_found`))return i(e);n(t.t(`game-gone`)),r()},this.game=t.game,this.#e=e.api.follow(this.game,{onChange:(e,t)=>this.#d(e,t),onError:this.#m}),this.#t=new cg(this,e,this.#e,this.#m),this.#n=new h_(this,e,this.#e)}async load(){let{context:e,game:t}=this,{api:n,server:r,session:i,announce:a,words:o,report:s}=e;await r.readTablesOf(n,t,i.player??t),this.#t.fetch(),t.status===`active`&&a(lg(o,t));let c=t.challenge_id;c&&_p(e,{read:()=>n.getChallenge(c),show:e=>this.#f(e),due:tm}).catch(s)}render(){let{context:e,game:t,pending:n}=this,{words:r,server:i}=e,a=n!==null&&!this.#a.isRunning,o=n?[]:this.#t.marks;a&&o.push({...n,kind:`unsent`,said:r.t(`unsent`)}),this.early&&this.#i.isRunning&&o.unshift({...this.early,kind:`early`,text:r.t(`square-wait`)});let s=t.mode===`practice`||t.status!==`active`;return S`
<div class="play">
${function(e,t){let{t:n}=e,{nextCard:r,score:i,table:a}=t,o=r?n(`next-card`,{card:e.card(r)}):n(`next-card-none`),s=[1,25].map(e=>n(`cards-left`,{count:e})),c=[...t.otherDetails,...ng.map(t=>e.card(t))];return S`
<div class="status" translate="no">
<div class="next-card" role="img" aria-label=${o}>
${ef(r,r?ud(r):dd())}
</div>
<div class="words">
<h1 class="eyebrow">${t.title}</h1>
<p class="headline">${tg(t.headline,s)}</p>
<p class="small muted">${tg(t.detail,c)}</p>
</div>
<p class="score">
<span class="unseen">${n(`score`)} </span>
${ef(i,S`<b class=${i>0?`raised`:``}>${e.number(i)}</b>`)}
<span class="small muted">${n(`out-of`,{total:a.win_at})}</span>
</p>
${_h(i,a)}
</div>
`}(r,{...function(e,t,n){let{t:r}=e,i=[r(`tap-to-place`),r(`unsent`),r(`all-down`)];if(t.status===`finished`)return{headline:e.verdict(t)??r(`finished`),detail:r(`all-down`),otherDetails:i};if(!t.next_card)return{headline:r(`abandoned`),detail:r(`abandoned-after`,{count:t.turn}),otherDetails:i};let a=t.turn===0?r(`tap-to-place`):e.capitalise(e.card(t.next_card));return{headline:r(`cards-left`,{count:t.cards_left}),detail:n?r(`unsent`):a,otherDetails:i}}(r,t,a),title:r.gameTitle(t),nextCard:n?null:t.next_card,score:t.score,table:i.table(t.table)})}
<poker-grid
playable
.words=${r}
.cards=${cd(t.grid,n?[n]:[])}
.lines=${t.lines}
.marks=${o}
?waiting=${n!==null||this.#r.isRunning}
@square-pick=${({detail:e})=>this.#l(e)}
></poker-grid>
<div class="stack tight controls">
${function(e,t,n,r){let{t:i}=e.words,{seed:a}=t.deal;return t.challenge_id?S`<div class="note">
<p class="grow muted">${n&&n_(e,t,n)}</p>
</div>`:t.mode!==`practice`||a===null?T:S`<div class="note">
<p class="grow muted">${tg(r?i(`hint-legend`):``,[i(`hint-legend`)])}</p>
<button class="quiet seed" @click=${()=>si(e,i(`seed-of-game`),a,i(`seed-share-note`))}>${i(`seed`)} ${q(a)}</button>
</div>`}(e,t,this.challenge,this.#t.areOn)}
<div class="toolbar">
${t.status===`active`?this.#o():this.#s()}
</div>
${s?gg(e,this.tabletop):T}
</div>
<div class="reference">${function(e,t){let n=e.server.table(t.table);return ch(e.words,mh(e,n),n,e=>{let n=t.lines.filter(t=>t.hand===e).length;return n>0?S`<span class="badge gold">×${n}</span>`:T})}(e,t)}</div>
</div>
`}#o(){let{context:e,game:t}=this,{t:n}=e.words;return[this.#n.render(),S`<button @click=${()=>function(e,t){let{words:n,sheets:r}=e,i=t.grades.map(({name:e,at:t})=>n.t(`scores-grade`,{grade:n.grade(e),at:t})),a=n.t(`scores-grades`,{...n.aboutTable(t),grades:i.join(`, `)});r.open(n.t(`scores`),()=>[ch(n,mh(e,t),t,ph),i.length>0?S`<p class="small muted">${a}</p>`:T])}(e,e.server.table(t.table))}>
${n(`scores`)}
</button>`,t.mode===`practice`?S`<button aria-pressed=${this.#t.areOn} @click=${()=>this.#t.toggle()}>
${n(`hints`)}
</button>`:T,e.isEmbedded&&t.challenge_id?T:this.#c()]}#s(){let{context:e,game:t,tabletop:n}=this,{t:r}=e.words;return[this.#n.render(),t.status===`finished`?S`<button @click=${Y(e,()=>this.#p())}>${r(`result`)}</button>`:S`<a class="button" href=${e.href(`replay`,t.id)}>${r(`replay`)}</a>`,t.mode===`practice`&&!e.isEmbedded?this.#c():T,hg(e,{...n,game:t})]}#c(){let{context:e}=this,{t}=e.words,n=()=>this.game.turn+ +!!this.pending,r=Y(e,()=>_g(e,this.tabletop,this.#e,n));return S`<button aria-label=${t(`new-game`)} @click=${r}>${t(`new-game-short`)}</button>`}#l(e){let{game:t,pending:n}=this,{words:r,announce:i}=this.context;if(!(!t.next_card||n&&od(n,e))){if(ad(t.grid,e))return i(r.t(`square-taken`));if(n||this.#r.isRunning)return this.early=e,this.#i.start(),i(r.t(`square-too-early`));this.#u({...e,card:t.next_card})}}async#u(e){let{outbox:t}=this.context.client,{id:n,player_id:r,turn:i}=this.game;this.pending=e,this.#i.stop(),this.#a.start(),this.performUpdate(),this.grid.slideIn(e,this.nextCard),t.hold({...e,playerId:r,gameId:n,turn:i,table:i===0?this.#n.onItsWay:void 0});try{await this.#n.settled(),this.pending===e&&await this.#e.place(e.row,e.col)}catch(n){if(fo(n))return t.sendAll();this.pending===e&&(this.pending=null),F(n,`overtaken`,`turn_lost`)||this.#m(n)}t.release(n,i)}#d(e,{before:t,lost:n,placement:r,scored:i}){let{words:a,notify:o,announce:s,report:c,signal:l,sheets:u}=this.context,d=n||e.turn!==t.turn||e.status!==t.status;this.game=e,n?o(a.t(`moves-lost`,{count:e.turn})):d&&this.pending&&ad(e.grid,this.pending)!==t.next_card&&o(a.t(`overtaken`)),d&&(this.pending=null,this.#r.start(),s(lg(a,e,r,i))),(d||e.table!==t.table)&&this.#t.fetch(),t.status===`active`&&e.status===`finished`&&(this.dispatchEvent(new CustomEvent(`game-finish`,{detail:e,bubbles:!0})),setTimeout(()=>l.aborted||u.isOpen||this.#p().catch(c),g_))}#f(e){this.challenge&&this.challenge.status!==e.status&&this.game.status===`active`&&this.context.notify(t_(this.context.words,e)),this.challenge=e}#p(){return d_(this.context,{...this.tabletop,game:this.game})}#m};H([v()],X.prototype,`game`,void 0),H([v()],X.prototype,`challenge`,void 0),H([v()],X.prototype,`pending`,void 0),H([v()],X.prototype,`early`,void 0),H([ue(`poker-grid`)],X.prototype,`grid`,void 0),H([ue(`.next-card`)],X.prototype,`nextCard`,void 0),X=H([e(`poker-play`)],X);var e1=ir(class extends ar{constructor(e){if(super(e),e.type!==k.PROPERTY&&e.type!==k.ATTRIBUTE&&e.type!==k.BOOLEAN_ATTRIBUTE)throw Error("The `live` directive is not allowed on child or event bindings");if(!gn(e))throw Error("`live` bindings can only contain a single expression")}render(e){return e}update(e,[t]){if(t===w||t===T)return t;let n=e.element,r=e.name;if(e.type===k.PROPERTY){if(t===n[r])return w}else if(e.type===k.BOOLEAN_ATTRIBUTE){if(!!t===n.hasAttribute(r))return w}else if(e.type===k.ATTRIBUTE&&n.getAttribute(r)===t+``)return w;return nr(e),t}}),t1=700,Z=class extends un{constructor(...e){super(...e),this.placements=[],this.lines=[],this.comments=[],this.step=1/0}seek(e){this.#r(),this.#t(e)}disconnectedCallback(){super.disconnectedCallback(),this.#r()}get#e(){return Math.min(this.step,this.placements.length)}render(){let{words:e,placements:t,comments:n}=this,{t:r}=e,i=this.#e,a=cd(null,t.slice(0,i)),o=this.lines.filter(e=>sd(e).every(e=>ad(a,e))),s=t[i-1],c=[...n[i]?.marks??[]];s&&c.push({...s,kind:`last`,said:r(`square-just-placed`)});let l=[r(`replay-start`),...t.map(t=>n1(e,t))],u=[``,...t.map(t=>e.capitalise(e.square(t)))],d=n.length>0?n.map(({note:e})=>e):u,f=this.timer!==void 0;return S`
<div class="stepper">
<div class="spread caption" translate="no">
<p class="grow" role="status">
<b>${tg(l[i]??``,l)}</b>
<span class="small muted">${tg(d[i]??``,d)}</span>
</p>
<p class="score">
<span class="unseen">${r(`score`)} </span>
<b>${e.number(o.reduce((e,{points:t})=>e+t,0))}</b>
</p>
</div>
<poker-grid .words=${e} .cards=${a} .lines=${o} .marks=${c}></poker-grid>
<div class="transport">
<button
class="primary round"
aria-label=${r(f?`replay-pause`:`replay-run`)}
@click=${()=>f?this.#r():this.#n()}
>
${W(f?`pause`:`run`)}
</button>
<button class="round" aria-label=${r(`replay-previous`)} @click=${()=>this.seek(i-1)}>
${W(`back`)}
</button>
<input
type="range"
min="0"
max=${t.length}
.value=${e1(String(i))}
aria-label=${r(`replay-slider`)}
aria-valuetext=${r(`card-count`,{count:i})}
@input=${e=>this.seek(e.target.valueAsNumber)}
/>
<button class="round" aria-label=${r(`replay-next`)} @click=${()=>this.seek(i+1)}>
${W(`forward`)}
</button>
</div>
</div>
`}#t(e){this.step=Math.min(Math.max(e,0),this.placements.length),this.step===this.placements.length&&this.#r(),this.dispatchEvent(new CustomEvent(`step-change`,{detail:this.step}))}#n(){this.#e===this.placements.length&&this.#t(0),this.timer=setInterval(()=>this.#t(this.#e+1),t1)}#r(){clearInterval(this.timer),this.timer=void 0}};H([_({attribute:!1})],Z.prototype,`words`,void 0),H([_({attribute:!1})],Z.prototype,`placements`,void 0),H([_({attribute:!1})],Z.prototype,`lines`,void 0),H([_({attribute:!1})],Z.prototype,`comments`,void 0),H([_({type:Number})],Z.prototype,`step`,void 0),H([v()],Z.prototype,`timer`,void 0),Z=H([e(`poker-stepper`)],Z);var n1=(e,{turn:t,card:n})=>e.t(`replay-card`,{number:t+1,card:e.card(n)}),[r1,i1,a1]=[290,128,6];function o1(e,{review:t,slips:n,step:r,onStep:i}){let a=[t.expected_score,...t.placements.map(e=>e.expected_score)],o=function(e){let[t,n]=[Math.min(...e),Math.max(...e)],r=10**Math.max(0,Math.floor(Math.log10((n-t)/3))),i=([1,2,5].find(e=>n-t<=3*e*r)??10)*r,a=Math.floor(t/i),o=Math.max(Math.ceil(n/i),a+1);return Array.from({length:o-a+1},(e,t)=>(o-t)*i)}(a),[s,c]=[Math.max(...o),Math.min(...o)],l=e=>a1+(r1-2*a1)*e/25,u=e=>i1*(s-e)/(s-c),d=`M${a.map((e,t)=>`${l(t)} ${u(e)}`).join(`L`)}`,f=e=>C`<circle class="slip" r="4.5" cx=${l(e+1)} cy=${u(a[e+1]??0)} />`;return S`
<div class="chart levelled forecast" role="img" aria-label=${e.t(`forecast-summary`,{first:Math.round(t.expected_score),score:t.score,peak:Math.round(Math.max(...a))})}>
<div class="levels">${o.map(t=>S`<span>${e.number(t)}</span>`)}</div>
<svg viewBox="0 0 ${r1} ${i1}" @click=${function({clientX:e,currentTarget:t}){let{left:n,width:r}=t.getBoundingClientRect();i(Math.round(25*(r1*(e-n)/r-a1)/(r1-2*a1)))}}>
${o.map(e=>C`<path class="rule" d="M${a1} ${u(e)}H${r1-a1}" />`)}
<path class="area" d="${d}V${i1}H${a1}z" />
<path class="trend" d=${d} />
<path class="pointer" d="M${l(r)} 0V${i1}" />
${n.map(f)}
</svg>
<div class="axis">
${[0,5,10,15,20,25].map(t=>function(e,t){let n=t<.1?t*5:t>.9?1-(1-t)*5:.5;return S`<span .style=${`left: ${100*t}%; transform: translateX(${-100*n}%)`}
>${e}</span
>`}(e.number(t),l(t)/r1))}
</div>
</div>
`}var s1=({placements:e})=>e.filter(({loss:e})=>e>=ig).sort((e,t)=>t.loss-e.loss).slice(0,3),Q=class extends fn{constructor(...e){super(...e),this.placements=[],this.step=1/0,this.wantsReview=!1,this.#t=null,this.#n=null,this.#r=null,this.#i=!1,this.#l=e=>{this.stepper?.seek(e),this.querySelector(`.stage`)?.scrollIntoView({block:`nearest`})}}#e;#t;#n;#r;#i;#a;async load(e=`none`,t=``){let{context:n}=this,{api:r,server:i,session:a,report:o}=n,s=await r.getGame(e).catch(t=>this.#f(e,t));if(!s)return;let c=this.wantsReview&&s.status===`finished`,[{placements:l},u,d,f]=await Promise.all([r.listPlacements(e),r.getPlayer(s.player_id).catch(I(`not_found`)),s.challenge_id?r.getChallenge(s.challenge_id):null,c?a.ensurePlayer(r).then(()=>r.getReview(e)):null,i.readTablesOf(r,s)]);[this.game,this.placements]=[s,l.slice(0,s.turn)],[this.#t,this.#n,this.#r]=[u,d,f],this.#s(/^\d+$/.test(t)?Number(t):void 0),s.status===`active`&&r.follow(s,{onChange:e=>void this.#d(e),onError:o}),d&&s.deal.seed===null&&em(n,async()=>(await r.getGame(e)).deal.seed!==null,Date.parse(d.reveals_at))}render(){if(this.#e)return this.#e;let{context:e,game:t,placements:n}=this,{api:r,words:i,session:a,href:o,isEmbedded:s}=e,{t:c}=i,l=this.#r,u=Math.min(this.step,n.length),{seed:d}=t.deal,f=r.checkDeal(t,n),p=n.length>0&&function(e,t,n,r){return S`<ol class="dealt">
${t.map(t=>S`
<li class=${t.turn<n?``:`to-come`}>
<button
aria-label=${n1(e,t)}
aria-current=${t.turn+1===n?`step`:`false`}
@click=${()=>r(t.turn+1)}
>
${ud(t.card)}
</button>
</li>
`)}
</ol>`}(i,n,u,this.#l);return S`
<div class="page broad replay">
${this.#o()}
${l&&function(e,t,n){let{t:r}=e,{score:i,computer_score:a}=t,{expected:o,luck:s,mistakes:c}=a_(t),l=n?`you`:`other`,u=Math.abs(i-a);return S`
<section class="panel summary">
<h2>${i>a?r(`review-beat`,{who:l,count:u}):i<a?r(`review-lost`,{count:u}):r(`review-matched`,{who:l})}</h2>
<p class="small muted">${r(`review-scores`,{who:l,score:i,computer:a})}</p>
<h3>${r(`review-against-average`)}</h3>
<p class="small muted">${o_(e,t,l)}</p>
<div class="facts">
${J(r(`review-average`),e.number(o))} ${J(r(`review-luck`),e.signed(s))}
${J(r(`review-placements`),e.signed(-c))}
${J(r(`score`),`= ${e.number(i)}`)}
</div>
</section>
`}(i,l,t.player_id===a.player?.id)}
<div class="stage" tabindex="-1" ?data-start=${this.#i}>
<poker-stepper
.words=${i}
.placements=${n}
.lines=${t.lines}
.comments=${l?function(e,t){let{t:n}=e;return[{note:n(`review-expects`,{score:Math.round(t.expected_score)}),marks:[]},...t.placements.map(({row:t,col:r,best:i,loss:a})=>a<.05?{note:n(`review-no-better`),marks:[]}:{note:e.capitalise(n(`review-better`,{square:e.square(i),loss:e.fixed(a,1)})),marks:[{...i,kind:`better`,text:n(`square-best`),said:n(`square-best-said`)},{row:t,col:r,kind:`slip`,said:n(`square-just-placed`)}]})]}(i,l):[]}
.step=${this.step}
@step-change=${({detail:e})=>this.#c(e)}
></poker-stepper>
</div>
<div class="stack aside">
${l?function(e,t,n,r){let{t:i}=e,a=s1(t);return[pm(i(`review-forecast`),o1(e,{review:t,slips:a.map(({turn:e})=>e),step:n,onStep:r})),pm(i(`review-costliest`),a.length>0?S`<ol class="rows">
${a.map(t=>S`
<li>
<button
class="row"
aria-current=${t.turn+1===n?`true`:T}
@click=${()=>r(t.turn+1)}
>
${ud(t.card)}
${hm(n1(e,t),i(`review-better-on`,{square:e.square(t.best)}))}
<b class="problem">−${e.fixed(t.loss,1)}</b>
</button>
</li>
`)}
</ol>`:S`<p class="muted">${i(`review-costliest-none`)}</p>`)]}(i,l,u,this.#l):p?pm(c(`replay-dealt`),p):T}
<div class="buttons">
${t.status===`finished`&&!l?S`<a class="button primary" href=${o(`review`,t.id)}>${c(`review`)}</a>`:T}
${d===null||s&&a.guestsAreOff&&!a.token?T:S`<button @click=${fg(e,d,t.table)}>${c(`practise-deal`)}</button>`}
<button @click=${()=>this.#u(u)}>${c(`share-link`)}</button>
</div>
${r_(i,{check:f,deal:t.deal,placements:n,revealsAt:this.#n?.reveals_at})}
</div>
</div>
`}#o(){let{words:e,server:t,href:n}=this.context,{t:r}=e,{game:i}=this,[a,o]=[this.#t,this.#n],s=i.mode===`practice`?null:o&&nm(i,o),c=gm(e.gameTitle(i),e.table(t.table(i.table)),i.finished_at?e.time(i.finished_at):r(`replay-state`,{status:i.status}),s&&r(`uncounted`,{why:s}));return S`<div class="title">
<h1>${this.#r?r(`review`):r(`replay`)} ${a&&S`· ${um(e,a)}`}</h1>
<p class="small muted">${c}</p>
${o&&S`<a class="small" href=${n(`challenge`,o.id)}
>${q(e.challenge(o))}</a
>`}
${i.mode===`practice`?S`<p class="small muted">${r(`seed`)} ${q(i.deal.seed??``)}</p>`:T}
</div>`}#s(e){let{visit:t,storage:n}=this.context,r=this.#r,i=r&&n.load(`review`),a=i?.id===this.game.id&&(e===void 0||i.visit===t.id)?i.step:void 0,o=t.step??a??e,s=r&&s1(r)[0];this.step=o??(s?s.turn+1:1/0),this.#i=r!==null&&o!==void 0}#c(e){let{visit:t,storage:n}=this.context;this.step=t.step=e<this.placements.length?e:1/0,this.#r&&n.save(`review`,{id:this.game.id,step:e,visit:t.id})}#l;#u(e){let{context:t,game:n}=this,{t:r}=t.words,i=this.#r?`review`:`replay`,a=j(t.client,i,n.id,...this.#r||e<n.turn?[e]:[]),o=this.#n&&n.deal.seed===null?r(`replay-link-sealed`):void 0;si(t,r(`replay-link-heading`,{kind:i}),a,o)}async#d(e){let{api:t,server:n,redraw:r,report:i}=this.context;if(e.status!==`active`)return r();this.#a=e;try{let[{placements:r}]=await Promise.all([t.listPlacements(e.id),n.readTablesOf(t,e)]);this.#a===e&&([this.game,this.placements]=[e,r.slice(0,e.turn)])}catch(e){i(e)}}#f(e,t){let{context:n}=this,{t:r}=n.words;if(!F(t,`not_found`,`forbidden`))throw t;let i=n.isEmbedded?T:S`<a class="button primary" href=${n.href()}>${r(`play`)}</a>`;return F(t,`not_found`)?this.#e=mm(r(`replay-missing`),r(`replay-missing-about`),i):(this.#e=mm(r(`replay-hidden`),r(`replay-hidden-about`),i),em(n,async()=>await n.api.getGame(e).catch(I(`forbidden`))!==null)),null}};H([v()],Q.prototype,`game`,void 0),H([v()],Q.prototype,`placements`,void 0),H([v()],Q.prototype,`step`,void 0),H([ue(`poker-stepper`)],Q.prototype,`stepper`,void 0),Q=H([e(`poker-replay`)],Q);var c1=class extends Q{constructor(...e){super(...e),this.wantsReview=!0}};c1=H([e(`poker-review`)],c1);function l1(e,t,{intro:n,entry:r,extra:i,footer:a}){let{words:o}=e,{t:s}=o,{challenge:c,game:l,standing:u}=t,d=A(c.id)!==null,f=c.status===`finishing`||c.status===`closed`,p=l?.status===`finished`&&(t=>S`<button class=${t} @click=${()=>oi(e,l,c,u)}>
${s(`share`)}
</button>`),m=d&&f&&(t=>S`<a class="button ${t}" href=${e.href(`daily`,c.table)}
>${s(`todays-daily`)}</a
>`),h=[p,!r&&m1(e,t,s(d?`daily-play`:`play`)),m,h1(e,c)].filter(e=>!!e);return S`
<section class="today">
${fd()}
<p class="eyebrow">${p1(e,c)}</p>
<h2>${q(o.challenge(c))}</h2>
${n}
${c.description?S`<p class="description" dir="auto">${c.description}</p>`:T}
<p>${l?s(`sentence`,{text:f1(o,t)??``}):function(e,t){let{t:n}=e.words;if(t.status===`finishing`||t.status===`closed`){let r=e.session.player?n(`challenge-missed`):n(`challenge-over`);return A(t.id)?`${r} ${n(`daily-new-every-day`)}`:r}return u1(e,t)?d1(e):n(`challenge-offer`)}(e,c)}</p>
${r}
<div class="buttons">${h.map((e,t)=>e(t===0?`primary`:``))} ${i}</div>
<div class="spread small">${a}</div>
</section>
`}var u1=({session:e,isEmbedded:t},{verified_only:n})=>n&&!e.player?.verified||t&&!e.player&&e.guestsAreOff,d1=e=>e.words.t(`challenge-who-can-enter`,{way:e.isEmbedded?`publisher`:e.server.service?.sign_in_url?`button`:`link`});function f1(e,{challenge:t,game:n,standing:r}){let{t:i}=e;if(!n)return null;let[a,o]=[n.cards_left,n.score];if(n.status===`active`)return t.status===`closed`?i(`attempt-too-late`,{count:a}):i(`attempt-left`,{count:a});if(n.status!==`finished`)return i(`attempt-given-up`);let s=nm(n,t);return s?i(`attempt-uncounted`,{score:o,why:s}):r?i(`attempt-ranked`,{score:o,rank:r.rank,total:r.total}):i(`attempt-scored`,{score:o})}function p1({words:e,server:t},{id:n,table:r,live:i}){let a=A(n)?`daily`:i?`live`:`challenge`;return e.t(`challenge-kind`,{kind:a,...e.aboutTable(t.table(r))})}function m1(e,{challenge:t,game:n},r){let{api:i,session:a,words:o,href:s}=e,{t:c}=o;if(t.live){let e=n?.status===`active`?c(`live-to-seat`):c(`live-open`);return n=>S`<a class="button ${n}" href=${s(`live`,t.id)}>${e}</a>`}if(!n&&t.status!==`open`)return null;if(!n&&(u1(e,t)||!a.player&&a.guestsAreOff)){if(c_(e))return t=>c_(e,t);if(u1(e,t))return null}let l=Y(e,async()=>{await a.ensurePlayer(i),e.play(n??await i.enterChallenge(t.id))}),u=n?n.status===`active`?c(`carry-on`):c(`see-game`):r;return e=>S`<button class=${e} @click=${l}>${u}</button>`}function h1(e,{table:t,deal:{seed:n}}){return n===null?null:r=>S`<button class=${r} @click=${fg(e,n,t)}>
${e.words.t(`practise`)}
</button>`}var g1=class extends fn{constructor(e,t){super(e),this.attempt=t}async load(e){let{context:t}=this,n=!0;await _p(t,{read:async()=>{let r=n?this.attempt:await rm(t,await t.api.getChallenge(e));return n=!1,r},show:e=>this.attempt=e,due:({challenge:e})=>tm(e)})}render(){let{words:e}=this.context,{challenge:t}=this.attempt;return l1(this.context,this.attempt,{footer:S`<p>${e.deadline(t)}</p>
<p class="badge gold">${e.t(`challenge-status`,{status:t.status})}</p>`})}};H([v()],g1.prototype,`attempt`,void 0),g1=H([e(`poker-challenge-start`)],g1);var _1=new Map([[`replay`,Q],[`review`,c1]]),e0=new Set,$=class extends pp{constructor(...e){super(...e),this.settings=[`challenge`,`seed`,`replay`,`table`],this.#t=[],this.navigation={href:(...e)=>j(this.client,...e),go:(...e)=>void this.openHere(e.map(String)),replace:(...e)=>void this.openHere(e.map(String)),redraw:()=>this.redraw()},this.play=(e,t)=>{[this.#e,this.#t]=[{game:e,isSeeded:t?.isSeeded},[]],this.redraw()}}#e;#t;get siteRoute(){return this.challenge?[`challenge`,this.challenge.trim()]:this.replay?[`replay`,this.replay.trim()]:[]}onConnect(e){super.onConnect(e),e0.add(this),e.addEventListener(`abort`,()=>{e0.delete(this),queueMicrotask(()=>{let[e]=e0;e&&e.#o()})}),this.#o(),this.frame.addEventListener(`game-finish`,e=>this.#s(e.detail),{signal:e});for(let t of up.clients)this.listenTo(t,e),t.outbox.outcomes.on(({game:e})=>{e?.status===`finished`&&e.id===this.#e?.game.id&&this.#s(e)},e)}willUpdate(e){e.has(`signInCode`)&&this.isConnected&&this.#o(),super.willUpdate(e)}restart(){[this.#e,this.#t]=[void 0,[]],super.restart()}openHere(e){return _1.has(e[0]??``)?(this.#t=e,this.redraw(),!0):!1}renderHeader(){return this.#t.length===0&&!(this.replay&&this.#e)?T:S`<button class="quiet go-back" @click=${()=>{this.#t.length===0&&(this.#e=void 0),this.#t=[],this.redraw()}}>
${W(`back`)}${this.words.t(`back`)}
</button>`}renderFooter(){let{words:e,sheets:t}=this;return S`<button class="quiet" @click=${()=>hh({words:e,sheets:t})}>
${W(`question`)}${e.t(`how-to-play`)}
</button>`}async loadContent(e){let[t,n,r]=[`challenge`,`replay`,`table`].map(e=>go(this,e,this[e])),i=function(e,t){let n=ho(e,`seed`,t);if(n&&[...n.normalize()].length>128)throw new L(`value`,`seed`,n);return n}(this,this.seed),a=Object.entries({challenge:t,seed:i,replay:n}).filter(([,e])=>e);if(a.length>1)throw new L(`conflict`,a.map(([e])=>e).join(`, `));let[o=``,...s]=this.#t,c=_1.get(o);return c?pn(new c(e),...s):(this.#e&&await this.#n(e,this.#e),this.#e?this.#a(e,this.#e,t):n?pn(new Q(e),n):t?this.#r(e,t):this.#i(e,i,r?.toLowerCase()))}async#n({api:e,client:t,session:n},r){let{id:i,player_id:a}=r.game;await t.outbox.settled(i);let o=a===n.player?.id?await e.getGame(i).catch(I(`not_found`)):null;this.#e===r&&(this.#e=o?{...r,game:o}:void 0)}async#r(e,t){let{api:n,session:r}=e,i=t=>n.getChallenge(t).then(t=>rm(e,t)),a=r.token&&/^daily-.*-today$/i.test(t),[o,s]=await Promise.all([i(t).catch(_o(`challenge`,t)),a?i(t.replace(/today$/i,`yesterday`)).catch(I(`not_found`)):null]),{game:c}=s?.game?.status===`active`&&s.challenge.status===`finishing`?s:o;return!c||c.mode===`live`?pn(new g1(e,o),t):this.#a(e,{game:c},t)}async#i(e,t,n){let{api:r,server:i,session:a}=e,o=i.tablesInUse.find(({id:e})=>e===(n??`american`));if(!o)throw new L(`not-found`,`table`,n);let s=a.token&&(await r.listMyGames({status:`active`})).games.find(e=>e.table===o.id&&(t?e.mode===`practice`&&e.deal.seed===t.normalize():e.mode===`ranked`));return s?this.#a(e,{game:s,isSeeded:t!==null}):function(e,t,n){let{api:r,words:i,session:a,server:o}=e,{t:s}=i,c=Y(e,async()=>{let i=await(n?dg(e,r,{seed:n,table:t.id}):ug(e,r,t.id));e.play(i,{isSeeded:n!==null})});return S`<section class="today">
${fd()}
<p class="eyebrow">${s(`game-title`,{mode:n?`practice`:`ranked`})} · ${i.table(t)}</p>
<h2 translate="no">${o.service?.name}</h2>
<p>${s(`tagline`)}</p>
${a.guestsAreOff&&!a.token?S`<p>${d1(e)}</p>`:S`<div class="buttons"><button class="primary" @click=${c}>${s(`play`)}</button></div>`}
</section>`}(e,o,t)}async#a(e,t,n){e.signal.throwIfAborted(),this.#e=t;let{id:r,challenge_id:i}=t.game;if(n&&n!==i&&A(i)){let{api:t}=e,a=async()=>!this.sheets.isOpen&&(await t.getChallenge(n)).id!==i&&(await t.getGame(r)).status!==`active`;em({...e,redraw:()=>this.restart()},a)}return pn(new X(e,t))}#o(){up.setCode([this,...e0].filter(e=>e.isConnected).map(({signInCode:e})=>e?.trim()).find(Boolean)??null)}#s(e){this.dispatchEvent(new CustomEvent(`poker-squares-finished`,{detail:e,bubbles:!0,composed:!0}))}};H([_()],$.prototype,`challenge`,void 0),H([_()],$.prototype,`seed`,void 0),H([_()],$.prototype,`replay`,void 0),H([_()],$.prototype,`table`,void 0),H([_()],$.prototype,`signInCode`,void 0),$=H([e(`poker-squares-game`)],$);